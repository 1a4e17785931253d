"""Points, curves and the SVG path data made from them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

Point = tuple[float, float]


def points(text: str) -> list[Point]:
    """Parse "x,y x,y ...", which keeps a hand-placed outline on one readable line."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def polyline(corners: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def polygon(corners: Sequence[Point]) -> str:
    return polyline(corners) + "Z"


def between(start: Point, end: Point, amount: float) -> Point:
    return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount


def spline(knots: Sequence[Point], steps: int = 14) -> list[Point]:
    """Sample a Catmull-Rom curve, which passes through its knots and so is easy to place by eye."""

    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    padded = [knots[0], *knots, knots[-1]]
    curve = []
    for index in range(len(knots) - 1):
        a, b, c, d = padded[index : index + 4]
        for step in range(steps):
            t = step / steps
            curve.append((blend(a[0], b[0], c[0], d[0], t), blend(a[1], b[1], c[1], d[1], t)))
    return [*curve, knots[-1]]


def roughen(rng: Random, line: Sequence[Point], roughness: float = 0.14, passes: int = 3) -> list[Point]:
    """Break straight runs into crags by displacing their midpoints."""
    result = list(line)
    for _ in range(passes):
        finer = [result[0]]
        for a, b in pairwise(result):
            x, y = between(a, b, rng.uniform(0.35, 0.65))
            push = rng.uniform(-roughness, roughness)
            finer += [(x + (a[1] - b[1]) * push, y + (b[0] - a[0]) * push), b]
        result = finer
    return result


def profile(values: Sequence[float], along: float) -> float:
    """Interpolate evenly spaced values, with `along` running from 0 to 1."""
    position = along * (len(values) - 1)
    index = min(int(position), len(values) - 2)
    return values[index] + (values[index + 1] - values[index]) * (position - index)


class Ribbon:
    """A curve with a varying half-width: a tail, a branch, a river, a gust."""

    def __init__(self, knots: Sequence[Point], half_widths: Sequence[float]) -> None:
        self.centre = spline(knots)
        self.half_widths = half_widths

    def half_width(self, index: int) -> float:
        return profile(self.half_widths, index / (len(self.centre) - 1))

    def heading(self, index: int) -> float:
        a, b = self.centre[max(index - 1, 0)], self.centre[min(index + 1, len(self.centre) - 1)]
        return math.atan2(b[1] - a[1], b[0] - a[0])

    def point(self, index: int, across: float) -> Point:
        """`across` runs from -1 on the left of travel to 1 on the right."""
        x, y = self.centre[index]
        reach, heading = self.half_width(index) * across, self.heading(index)
        return x - math.sin(heading) * reach, y + math.cos(heading) * reach

    def band(self, left: float = -1, right: float = 1) -> str:
        indices = range(len(self.centre))
        return polygon([self.point(i, left) for i in indices] + [self.point(i, right) for i in reversed(indices)])

    def stations(self, spacing: float) -> list[int]:
        """Indices about `spacing` half-widths apart, so that ornament shrinks as the ribbon does."""
        chosen = [0]
        for index, here in enumerate(self.centre):
            if math.dist(here, self.centre[chosen[-1]]) >= spacing * self.half_width(index):
                chosen.append(index)
        return chosen


def taper(knots: str, *half_widths: float) -> str:
    return Ribbon(points(knots), half_widths).band()


def winding(knots: str, *half_widths: float) -> str:
    """A road or river on the ground: unlike a ribbon it widens only sideways, as perspective demands."""
    centre = spline(points(knots))
    spans = [(x, y, profile(half_widths, index / (len(centre) - 1))) for index, (x, y) in enumerate(centre)]
    return polygon([(x - half, y) for x, y, half in spans] + [(x + half, y) for x, y, half in reversed(spans)])


def arch(x: float, base: float, width: float, height: float) -> str:
    radius = width / 2
    return f"M{x - radius},{base} v{radius - height} a{radius},{radius} 0 0 1 {width},0 V{base}Z"
