"""Mist, snow, hail, wind, steam and sparks."""

import math

from tools.art.canvas import Canvas
from tools.art.colour import INK, SNOW
from tools.art.geometry import Point, taper


def mist(c: Canvas, y: float, depth: float, colour: str, opacity: float = 0.6) -> None:
    c.rect(
        0, y - depth, c.width, depth * 2, c.down(y - depth, y + depth, colour + "00", colour, colour + "00"), opacity
    )
    for _ in range(5):
        c.glow(c.rng.uniform(0, c.width), y - c.rng.uniform(0, depth * 0.6), 220, colour, opacity * 0.6, 0.1)


def snowfall(c: Canvas, count: int = 220, bottom: float = 614) -> None:
    for index in range(count):
        x, y = c.rng.uniform(0, c.width), c.rng.uniform(0, bottom)
        if index % 20:
            c.disc(x, y, 0.7 + c.rng.random() ** 3 * 1.7, SNOW, c.rng.uniform(0.35, 0.9))
        else:
            c.glow(x, y, c.rng.uniform(5, 10), SNOW, 0.6)


def gust(c: Canvas, x: float, y: float, size: float, opacity: float = 0.6) -> None:
    with c.at(x, y, size, 5):
        paint = c.across(-220, 40, SNOW + "00", SNOW)
        c.fill(taper("-220,10 -120,-6 -20,6 40,0 62,-20 50,-40 28,-36 28,-20", 0, 2.6, 2, 0.2), paint, opacity)
        c.fill(taper("-200,26 -110,10 0,22 110,8", 0, 2, 0), paint, opacity * 0.7)


def steam(c: Canvas, x: float, y: float, height: float, colour: str, opacity: float = 0.4) -> None:
    sway = c.rng.uniform(4, 9)
    with c.at(x, y, height / 100), c.blur(0.8):
        wisp = taper(f"0,0 {-sway / 2},-20 {sway},-44 {sway / 4},-70 {sway * 2.6},-100", 1.5, 4, 7, 6, 2)
        c.fill(wisp, c.down(-100, 0, colour + "00", colour + "bb", colour, colour + "44"), opacity)


def motes(c: Canvas, x: float, y: float, spread: float, colour: str, count: int = 50) -> None:
    for _ in range(count):
        mote = c.rng.gauss(x, spread), c.rng.gauss(y, spread * 0.8)
        c.disc(*mote, c.rng.uniform(0.6, 1.8), colour, c.rng.uniform(0.3, 1))


def calm_lower_half(c: Canvas, colour: str = INK, top: float = 640) -> None:
    """Full-screen pictures carry text below the middle, so they sink into one quiet colour there."""
    c.wash(c.down(top, 1200, colour + "00", colour + "88", colour + "c4", colour + "e4"))


def puff(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    with c.at(x, y, size / 10), c.blur(0.3):
        billows = "M-9,5 a5,5 0 0 1 0,-9 a6,6 0 0 1 11,-3 a5.5,5.5 0 0 1 8,7 a5,5 0 0 1 -7,7 a8,8 0 0 1 -12,-2Z"
        c.fill(billows, c.down(-10, 12, colour, colour + "88"), 0.9)


def hail(c: Canvas, source: Point, target: Point, spread: float, count: int) -> None:
    """A blast that widens from `source` until it reaches `spread` to either side of `target`."""
    length = math.dist(source, target)
    with c.at(*source, turn=math.degrees(math.atan2(target[1] - source[1], target[0] - source[0]))):
        with c.blur(5):
            c.fill(f"M0,-6 L{length},{-spread} V{spread} L0,6Z", c.across(0, length, SNOW, SNOW + "00"), 0.6)
        for _ in range(count):
            along, side = c.rng.uniform(0.1, 1), c.rng.uniform(-spread, spread)
            x, y, radius = length * along, side * along, 2 + along * c.rng.uniform(1, 7)
            c.line(f"M{x * 0.84:.1f},{y * 0.84:.1f} L{x:.1f},{y:.1f}", SNOW, radius * 0.5, 0.3)
            c.disc(x, y, radius, "#9cbcec")
            c.disc(x, y + radius * 0.2, radius * 0.75, SNOW)
