"""Mountains, snow banks and rock."""

from tools.art.canvas import Canvas
from tools.art.colour import SNOW, mix
from tools.art.geometry import Point, Ribbon, between, points, polygon, polyline, roughen, spline


def peak(c: Canvas, x: float, top: float, reach: float, base: float, light: str, shade: str, haze: str) -> None:
    """A faceted mountain, lit from the left, that dissolves into `haze` at its foot."""
    height = base - top

    def slope(side: float) -> list[Point]:
        steps = ((0.2, 0.27), (0.3, 0.3), (0.56, 0.64), (0.68, 0.68), (1.1, 1))
        knots = [(x + side * reach * out * c.rng.uniform(0.9, 1.1), top + height * drop) for out, drop in steps]
        return roughen(c.rng, [(x, top), *knots], 0.1, 2)

    def spur(start: Point, length: float, drift: float) -> list[Point]:
        knots = [
            (
                start[0] + length * (drift * step / 5 + (-1) ** step * c.rng.uniform(0.02, 0.08)),
                start[1] + length * step / 5,
            )
            for step in range(1, 6)
        ]
        return roughen(c.rng, [start, *knots], 0.12, 2)

    left, right = slope(-1), slope(1)
    outline = polygon([(left[-1][0], c.height), *left[::-1], *right, (right[-1][0], c.height)])
    lit, shaded = c.down(top, base, light, mix(light, haze, 0.5), haze), c.down(top, base, shade, shade, haze)
    c.fill(outline, lit)
    with c.clip(outline):
        spine = spur((x, top), height, 0.12)
        c.fill(polygon([*spine, (x + reach * 2, base), (x + reach * 2, top)]), shaded)
        for edge, paint, side, opacity in ((left, shaded, -1, 0.6), (right, lit, 1, 0.25), (spine, shaded, -1, 0.45)):
            for start in edge[3:18:3]:
                gully = spur(start, height * c.rng.uniform(0.2, 0.36), side * (0.6 if edge is spine else -0.1))
                c.fill(
                    polygon([*gully, (start[0] - side * height * 0.012 + reach * 0.08, start[1] + height * 0.12)]),
                    paint,
                    opacity,
                )


def mountains(c: Canvas, top: float, base: float, light: str, shade: str, haze: str) -> None:
    for x in (110, 610, 360, -10, 250, 490, 730):
        summit = top + c.rng.uniform(0, 0.45) * (base - top)
        peak(c, x + c.rng.uniform(-30, 30), summit, (base - summit) * 1.25, base, light, shade, haze)


def bank(c: Canvas, crest: str, light: str, shade: str, depth: float = 130) -> None:
    """Smooth ground, filled from its crest to the foot of the picture."""
    line = spline(points(crest))
    top = min(y for _, y in line)
    with c.rim(mix(light, SNOW, 0.4), 0, -1.5, 0.7):
        c.fill(
            polygon([*line, (line[-1][0], c.height), (line[0][0], c.height)]), c.down(top, top + depth, light, shade)
        )


def rock(c: Canvas, corners: str, light: str, shade: str, facets: int = 36) -> None:
    outline = roughen(c.rng, points(corners), 0.09, 2)
    top, bottom = min(y for _, y in outline), max(y for _, y in outline)
    c.fill(polygon(outline), c.down(top, bottom, light, shade))
    with c.clip(polygon(outline)):
        for _ in range(facets):
            x, y = between(c.rng.choice(outline), c.rng.choice(outline), c.rng.random())
            with c.at(x, y, c.rng.uniform(0.5, 1.4), c.rng.uniform(-4, 12)):
                edge = roughen(c.rng, points("0,-44 -6,20 4,60 -4,120"), 0.14, 1)
                for reach, tone in ((-26, mix(light, SNOW, 0.2)), (34, mix(shade, "#000010", 0.25))):
                    face = [*edge, (reach * 0.8, 50), (reach, c.rng.uniform(-30, 0))]
                    c.fill(polygon(face), c.down(-44, 120, tone, tone + "00"), 0.4)


def snow_cap(c: Canvas, crest: str, thickness: float, colour: str = SNOW) -> None:
    swell = [thickness * c.rng.uniform(0.7, 1.2) for _ in range(5)]
    drift = Ribbon(points(crest), (1, *swell, 1))
    c.fill(drift.band(-0.7, 1), mix(colour, "#5567b0", 0.35))
    c.fill(drift.band(-0.7, 0.4), colour)


def boulder(c: Canvas, x: float, y: float, size: float, stone: str, cap: str) -> None:
    with c.at(x, y, size / 50, flip=c.rng.random() < 0.5):
        c.fill("M-52,0 L-44,-28 -16,-46 20,-42 44,-22 54,2 Q0,12 -52,0Z", stone)
        c.fill("M-16,-46 L4,-20 -4,7 -52,0 -44,-28Z", cap, 0.13)
        c.fill("M-47,-24 C-40,-54 26,-62 47,-20 Q34,-28 24,-24 Q10,-36 -4,-28 Q-24,-36 -47,-24Z", cap)


def footprints(c: Canvas, route: str, colour: str) -> None:
    """The route runs from near to far."""
    trail = spline(points(route), 6)
    for index, (x, y) in enumerate(trail):
        size = 7 - 4 * index / len(trail)
        c.oval(x + (-1) ** index * size, y + (-1) ** index * 2, size, size * 0.35, colour, 0.55)


def tuft(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    for _ in range(9):
        lean, rise = c.rng.uniform(-0.5, 0.5) * height, height * c.rng.uniform(0.5, 1)
        blade = spline([(x + lean * 0.2, y), (x + lean * 0.45, y - rise * 0.6), (x + lean, y - rise)], 5)
        c.line(polyline(blade), colour, 0.8 + height / 70)
