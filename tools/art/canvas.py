"""An SVG document with the handful of brushes the style needs."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from random import Random

Group = AbstractContextManager[None]

# Filters stop at the edge of the document, which would give that edge a rim light; this margin is cropped away.
BLEED = 8


class Canvas:
    def __init__(self, width: int, height: int, seed: str) -> None:
        self.width = width
        self.height = height
        self.rng = Random(seed)
        self._definitions: dict[tuple[str, str, str], str] = {}
        self._body: list[str] = []

    def svg(self) -> str:
        definitions = "".join(
            f'<{tag} id="{name}" {attributes}>{content}</{tag}>'
            for (tag, attributes, content), name in self._definitions.items()
        )
        width, height = self.width + 2 * BLEED, self.height + 2 * BLEED
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{-BLEED} {-BLEED} {width} {height}" '
            f'color-interpolation-filters="sRGB"><defs>{definitions}</defs>{"".join(self._body)}</svg>'
        )

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = self._definitions.setdefault((tag, attributes, content), f"d{len(self._definitions)}")
        return f"url(#{name})"

    def gradient(self, x1: float, y1: float, x2: float, y2: float, *colours: str) -> str:
        """Evenly spaced colours, each "#rrggbb" or "#rrggbbaa"."""
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):.3f}" stop-color="{colour[:7]}" '
            f'stop-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"/>'
            for index, colour in enumerate(colours)
        )
        axis = f'gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
        return self._define("linearGradient", axis, stops)

    def down(self, top: float, bottom: float, *colours: str) -> str:
        return self.gradient(0, top, 0, bottom, *colours)

    def across(self, left: float, right: float, *colours: str) -> str:
        return self.gradient(left, 0, right, 0, *colours)

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self._body.append(f'<path d="{path}" fill="{paint}" fill-opacity="{opacity:.2f}"/>')

    def line(self, path: str, paint: str, width: float, opacity: float = 1) -> None:
        self._body.append(
            f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width:.2f}" '
            f'stroke-opacity="{opacity:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def rect(self, x: float, y: float, width: float, height: float, paint: str, opacity: float = 1) -> None:
        self.fill(f"M{x:.1f},{y:.1f} h{width:.1f} v{height:.1f} h{-width:.1f}Z", paint, opacity)

    def wash(self, paint: str, opacity: float = 1) -> None:
        self.rect(0, 0, self.width, self.height, paint, opacity)

    def oval(self, x: float, y: float, rx: float, ry: float, paint: str, opacity: float = 1) -> None:
        self._body.append(
            f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.2f}" ry="{ry:.2f}" '
            f'fill="{paint}" fill-opacity="{opacity:.2f}"/>'
        )

    def disc(self, x: float, y: float, radius: float, paint: str, opacity: float = 1) -> None:
        self.oval(x, y, radius, radius, paint, opacity)

    def ring(self, x: float, y: float, radius: float, paint: str, width: float, opacity: float = 1) -> None:
        half = f"a{radius},{radius} 0 0 1"
        self.line(f"M{x - radius},{y} {half} {2 * radius},0 {half} {-2 * radius},0", paint, width, opacity)

    def glow(self, x: float, y: float, radius: float, colour: str, opacity: float = 1, squash: float = 1) -> None:
        falloff = ((0, 1), (0.15, 0.8), (0.35, 0.45), (0.6, 0.17), (0.8, 0.05), (1, 0))
        stops = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{alpha}"/>' for at, alpha in falloff)
        self.oval(x, y, radius, radius * squash, self._define("radialGradient", "", stops), opacity)

    def text(self, x: float, y: float, words: str, family: str, size: float, paint: str, style: str = "") -> None:
        self._body.append(
            f'<text x="{x}" y="{y}" text-anchor="middle" font-family="{family}" font-size="{size}" '
            f'fill="{paint}" style="{style}">{words}</text>'
        )

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._body.append(f"<g {attributes}>")
        yield
        self._body.append("</g>")

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Group:
        across = -scale if flip else scale
        return self._group(f'transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({across:.3f} {scale:.3f})"')

    def clip(self, path: str) -> Group:
        shape = self._define("clipPath", "", f'<path d="{path}"/>')
        return self._group(f'clip-path="{shape}"')

    def _filter(self, steps: str) -> Group:
        # The region is generous because a blur around a thin shape would otherwise be cut off square.
        effect = self._define("filter", 'x="-50%" y="-100%" width="200%" height="300%"', steps)
        return self._group(f'filter="{effect}"')

    def blur(self, amount: float) -> Group:
        return self._filter(f'<feGaussianBlur stdDeviation="{amount}"/>')

    def shadow(self, colour: str, spread: float, opacity: float = 0.5) -> Group:
        """Lift the group off what lies behind, like a sheet of cut paper."""
        return self._filter(
            f'<feGaussianBlur in="SourceAlpha" stdDeviation="{spread}" result="soft"/>'
            f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/><feComposite in2="soft" operator="in"/>'
            '<feComposite in="SourceGraphic" operator="over"/>'
        )

    def rim(self, colour: str, dx: float, dy: float, opacity: float = 0.9) -> Group:
        """Light the edges of the group that face the direction (dx, dy)."""
        return self._filter(
            f'<feOffset in="SourceAlpha" dx="{-dx}" dy="{-dy}" result="moved"/>'
            f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/><feComposite in2="moved" operator="out"/>'
            '<feComposite in2="SourceGraphic" operator="atop"/>'
        )
