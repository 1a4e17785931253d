"""Icicles, crystals and cracks."""

from tools.art.canvas import Canvas
from tools.art.colour import FROST, SNOW, mix
from tools.art.geometry import Point, between, polyline, roughen


def icicles(c: Canvas, start: Point, end: Point, length: float, count: int, colour: str = FROST) -> None:
    for index in range(count):
        x, y = between(start, end, (index + c.rng.uniform(0.2, 0.8)) / count)
        drop = length * (0.2 + 0.8 * c.rng.random() ** 2)
        half = 0.6 + drop * 0.075
        c.fill(f"M{x - half},{y} L{x},{y + drop} L{x + half},{y}Z", colour, 0.92)
        c.fill(f"M{x - half},{y} L{x},{y + drop} V{y}Z", mix(colour, SNOW, 0.35))


def crystals(c: Canvas, x: float, y: float, size: float, light: str, shade: str) -> None:
    for turn, height in ((-52, 0.5), (46, 0.58), (-26, 0.8), (22, 0.72), (-3, 1.0), (10, 0.42)):
        with c.at(x + turn * size / 260, y, size * height / 100, turn + c.rng.uniform(-6, 6)):
            c.fill("M-8,4 L-13,-78 L0,-100 L13,-78 L8,4Z", c.down(-100, 10, mix(light, shade, 0.45), shade))
            c.fill("M-8,4 L-13,-78 L0,-100 L1,-74 V4Z", c.down(-100, 20, light, shade))
            c.fill("M-13,-78 L0,-100 L1,-74Z", SNOW, 0.55)


def crack(c: Canvas, start: Point, end: Point, colour: str, width: float = 1.2) -> None:
    line = roughen(c.rng, [start, end], 0.2)
    c.line(polyline(line), colour, width, 0.7)
    for x, y in line[2:-1:2]:
        fork = between((x, y), (end[0] + c.rng.uniform(-70, 70), end[1] + c.rng.uniform(-30, 30)), 0.4)
        c.line(polyline(roughen(c.rng, [(x, y), fork], 0.2, 2)), colour, width * 0.6, 0.5)
