"""The dragon's face in each of her moods. The sky changes with her, so that the mood shows at a glance."""

from tools.art.canvas import Canvas
from tools.art.characters import dragon_expressions as expressions
from tools.art.characters.apprentice import apprentice
from tools.art.characters.dragon_body import coil
from tools.art.characters.dragon_expressions import Expression
from tools.art.characters.dragon_head import TEAR, Hide, dragon_head
from tools.art.characters.jackdaw import perched_jackdaw
from tools.art.colour import EMBER, FLAME, FROST, INK, SNOW
from tools.art.geometry import points, taper
from tools.art.scenery.buildings import masonry
from tools.art.scenery.land import bank, snow_cap
from tools.art.scenery.sky import DAWN, rays, sparkle
from tools.art.scenery.summit import summit_sky
from tools.art.scenery.weather import hail, motes, puff, snowfall

STORM = ("#1c0a2c", "#581840", "#a83040", "#f08050")
GLOOM = ("#0a1030", "#1c2c58", "#34507c", "#60809c")


def _dragon(c: Canvas, expression: Expression, y: float = 250, turn: float = -13) -> None:
    hide = Hide()
    coil(c, f"500,{y + 24} 640,{y + 120} 690,{y / 2 + 400} 640,720", (84, 110, 126), hide)
    with c.shadow(INK, 12, 0.55), c.rim("#ffd8a0", -2, 2.5), c.at(440, y, 2.3, turn):
        dragon_head(c, hide, expression=expression)


def _onlooker(c: Canvas, lean: float = 0) -> None:
    bank(c, "-10,548 140,540 320,572 480,624", "#8c9cd8", "#242c70", 90)
    with c.at(124, 552, 1.15, lean):
        apprentice(c)
    snowfall(c, 70)


def cross(c: Canvas) -> None:
    summit_sky(c, lights="#5cffc0")
    _dragon(c, expressions.CROSS)
    _onlooker(c)


def blowing(c: Canvas) -> None:
    summit_sky(c, lights="#7ca8ff")
    _dragon(c, expressions.BLOWING, 220, -18)
    for x, y, size in ((548, 196, 14), (572, 160, 22), (590, 104, 32)):
        puff(c, x, y, size, "#585478")
    hail(c, (172, 398), (-40, 540), 110, 50)
    _onlooker(c, -14)


def furious(c: Canvas) -> None:
    summit_sky(c, STORM, EMBER)
    _dragon(c, expressions.FURIOUS, 240)
    for x, y, size in ((160, 312, 10), (130, 290, 17), (100, 250, 26)):
        puff(c, x, y, size, "#f0d4dc")
    _onlooker(c, -6)


def roaring(c: Canvas) -> None:
    summit_sky(c, STORM)
    rays(c, 300, 340, FLAME, 0.22)
    _dragon(c, expressions.ROARING, 206, 4)
    for x, y in points("70,150 170,90 260,130 46,290 250,40"):
        with c.rim(FLAME, 1.5, 1.5, 0.6), c.at(x, y, turn=c.rng.uniform(0, 180)):
            c.fill("M-14,-20 H14 V12 Q0,26 -14,12Z", "#383868")
    _onlooker(c, 14)


def weary(c: Canvas) -> None:
    summit_sky(c, GLOOM)
    _dragon(c, expressions.WEARY, 300, 0)
    masonry(c, "M190,468 H720 V614 H190Z", (190, 468, 720, 614), 34, "#5864a4", "#283068")
    snow_cap(c, "180,478 300,468 520,458 760,464", 20)
    for x, y, size in ((122, 404, 11), (88, 384, 18), (62, 340, 26)):
        puff(c, x, y, size, FROST)
    _onlooker(c)


def listening(c: Canvas) -> None:
    summit_sky(c, lights="#7ca8ff")
    _dragon(c, expressions.LISTENING, 276, -22)
    c.glow(190, 450, 220, "#ffab55", 0.3)
    _onlooker(c)


def sorrowful(c: Canvas) -> None:
    summit_sky(c, GLOOM)
    _dragon(c, expressions.SORROWFUL, 256, -24)
    _onlooker(c)
    c.glow(250, 546, 80, TEAR, 0.8)
    c.fill(
        "M222,540 l12,-16 8,10 12,-18 8,14 16,-6 Q276,560 250,562 Q228,560 222,540Z", c.down(516, 562, FROST, "#2c8cf0")
    )
    sparkle(c, 274, 520, 9)


def stunned(c: Canvas) -> None:
    summit_sky(c, ("#141450", "#3c3490", "#7c68c0", "#c0a8e0"))
    rays(c, 420, 240, SNOW, 0.13)
    _dragon(c, expressions.STUNNED, 244, -4)
    for turn in (-62, -40, -18):
        with c.at(400, 220, turn=turn):
            c.fill(taper("0,-112 0,-140 0,-168", 2, 5, 7), FLAME)
    _onlooker(c)


def gentle(c: Canvas) -> None:
    summit_sky(c, DAWN)
    c.glow(250, 280, 320, "#ffd9a0", 0.6)
    _dragon(c, expressions.GENTLE, 276)
    with c.at(322, 268, 0.95, -14):
        perched_jackdaw(c)
    motes(c, 170, 260, 70, FLAME, 40)
    _onlooker(c)
