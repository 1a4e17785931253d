"""Skies and what hangs in them."""

from tools.art.canvas import Canvas
from tools.art.colour import FLAME, SNOW
from tools.art.geometry import points, spline

NIGHT = ("#090d2c", "#172460", "#37478f", "#7c7fbc")
DUSK = ("#191b50", "#4a3a85", "#b0629a", "#ffb48c")
DAWN = ("#2c3c86", "#7c62ac", "#ee8c98", "#ffd9a0")


def sky(c: Canvas, horizon: float, colours: tuple[str, ...]) -> None:
    c.wash(c.down(0, horizon, *colours))


def sparkle(c: Canvas, x: float, y: float, size: float, colour: str = SNOW) -> None:
    with c.at(x, y, size / 10):
        c.glow(0, 0, 14, colour, 0.4)
        c.fill("M0,-10 Q1,-1 10,0 Q1,1 0,10 Q-1,1 -10,0 Q-1,-1 0,-10Z", colour)


def stars(c: Canvas, bottom: float, count: int = 170) -> None:
    for index in range(count):
        x, y = c.rng.uniform(0, c.width), c.rng.uniform(0, bottom)
        c.disc(x, y, 0.5 + c.rng.random() ** 4 * 1.2, SNOW, 1 - 0.85 * y / bottom)
        if index % 28 == 0:
            sparkle(c, x, y * 0.7, c.rng.uniform(3, 7))


def orb(c: Canvas, x: float, y: float, radius: float, halo: str, face: str = FLAME) -> None:
    """The sun or the moon, with a poster's stepped halo."""
    c.glow(x, y, radius * 5, halo, 0.7)
    for step in (1.35, 1.8, 2.4):
        c.disc(x, y, radius * step, halo, 0.09)
    c.disc(x, y, radius, face)


def moon(c: Canvas, x: float, y: float, radius: float) -> None:
    orb(c, x, y, radius, "#9db8f4", "#eef2fb")
    with c.at(x, y, radius / 100):
        for dx, dy, size in ((-36, -34, 24), (-8, -52, 13), (34, 22, 28), (-44, 30, 12), (52, -30, 10), (4, 62, 9)):
            c.disc(dx, dy, size, "#b6c4ea", 0.3)


def rays(c: Canvas, x: float, y: float, colour: str, opacity: float) -> None:
    for turn in range(0, 360, 18):
        with c.at(x, y, turn=turn + c.rng.uniform(-4, 4)):
            spread = c.rng.uniform(25, 70)
            c.fill(f"M0,0 L720,{-spread} V{spread}Z", c.across(0, 720, colour, colour + "00"), opacity)


def aurora(c: Canvas, hem: str, height: float, colour: str = "#5cffc0") -> None:
    curtain = c.down(-100, 0, "#9a5cff00", "#8a6cff33", "#6c9cf055", colour + "88", colour, colour + "00")
    with c.blur(2.2):
        for x, y in spline(points(hem), 46):
            with c.at(x, y + c.rng.uniform(10, 34), height / 100 * c.rng.uniform(0.7, 1.15), 5):
                c.rect(-2.5, -100, 5, 100, curtain, c.rng.uniform(0.18, 0.42))


def cloud(c: Canvas, x: float, y: float, width: float, light: str, shade: str) -> None:
    """A flat-bottomed bank of billows."""
    with c.at(x, y, width / 200):
        outline = "M-130,0 Q-104,-2 -90,-7"
        for rise in (-7, -10, -8, 5, 11, 9):
            radius = c.rng.uniform(17, 22)
            outline += f" a{radius},{radius} 0 0 1 30,{rise}"
        c.fill(outline + " Q104,-2 130,0Z", c.down(-44, 0, light, shade, shade + "00"))
