"""The view from the summit, behind the dragon."""

from tools.art.canvas import Canvas
from tools.art.scenery.land import mountains
from tools.art.scenery.sky import NIGHT, aurora, sky, stars


def summit_sky(c: Canvas, colours: tuple[str, ...] = NIGHT, lights: str | None = None) -> None:
    sky(c, 614, colours)
    stars(c, 460, 120)
    if lights:
        aurora(c, "-30,260 130,190 300,210 500,120 750,140", 180, lights)
    mountains(c, 440, 600, "#7c8cc8", "#343c80", "#4c5498")
