"""The moth who ate Tuesday, and her caterpillars."""

from tools.art.canvas import Canvas
from tools.art.colour import INK, LAMP, mix
from tools.art.geometry import Ribbon, points, polyline, taper

CREAM = "#fff6e0"
SILVER = "#d4d0ec"
MAUVE = "#7c68ac"
PLUM = "#3c2850"

FOREWING = "M16,-14 C70,-96 190,-138 286,-122 C302,-96 276,-64 270,-34 C260,16 214,48 160,46 Q80,44 16,20Z"
HINDWING = "M14,10 C80,10 170,20 208,52 C220,96 186,124 152,132 C118,146 84,134 64,116 Q26,80 14,10Z"


def moth(c: Canvas) -> None:
    """Seen from the front: 600 units across, her chest at the origin."""
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            _wing(c, HINDWING, ("#a08cc4", "#e8c4d0", "#ffdcb4"), 140, 88, 0.7)
            with c.shadow(PLUM, 5, 0.6):
                _wing(c, FOREWING, ("#9c90c8", SILVER, CREAM), 186, -42, 1)
            _feeler(c)
    for band in range(6):
        c.oval(0, 124 - band * 19, 14 + band * 4.6, 19, CREAM if band % 2 else "#c4b0d4")
    with c.shadow(PLUM, 5, 0.6):
        _fluff(c, 0, 6, 44, "#e8d5a3")
    with c.shadow(PLUM, 4, 0.5):
        _fluff(c, 0, -40, 41, CREAM)
    for side in (-1, 1):
        c.glow(side * 29, -22, 16, "#ff8c94", 0.8)
        c.oval(side * 19, -44, 12.5, 14.5, c.down(-58, -30, INK, "#5c3c78"))
        c.disc(side * 19 - 4, -50, 4.2, "#ffffff")
        c.disc(side * 19 + 4, -38, 1.9, "#ffffff")
    c.line("M-9,-23 Q0,-14 9,-23", PLUM, 2.4)
    with c.shadow(PLUM, 3, 0.7), c.at(0, 38, turn=-7):
        _calendar_leaf(c)
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            c.line("M44,6 Q58,22 35,30 M42,38 Q58,56 34,58", PLUM, 6)


def _wing(c: Canvas, outline: str, tones: tuple[str, ...], x: float, y: float, spot: float) -> None:
    c.fill(outline, c.across(10, x + 70, *tones))
    with c.clip(outline):
        for turn in range(-44, 80, 8):
            with c.at(0, 0, turn=turn):
                c.line("M20,0 Q150,-14 320,0", MAUVE, 1, 0.4)
                for reach, width in ((104, 5), (118, 2), (x + 62, 4)):
                    c.line(f"M{reach},{-reach * 0.07} q12,{reach * 0.07} 0,{reach * 0.14}", MAUVE, width, 0.55)
        c.line(outline, MAUVE, 16, 0.6)
        c.line(outline, CREAM, 5)
    for radius, colour in ((35, CREAM), (31, MAUVE), (26, LAMP), (19, PLUM)):
        c.disc(x, y, radius * spot, colour)
    with c.at(x, y, spot):
        c.fill("M2,-13 A13,13 0 1 0 12,6 A11,11 0 0 1 2,-13Z", CREAM)


def _feeler(c: Canvas) -> None:
    plume = Ribbon(points("12,-72 28,-108 58,-138 98,-150"), (2, 13, 16, 11, 1))
    for index in range(3, len(plume.centre) - 3, 2):
        c.line(polyline([plume.point(index + 3, -1), plume.centre[index], plume.point(index + 3, 1)]), "#f0d090", 2)
    c.line(polyline(plume.centre), CREAM, 3)


def _fluff(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    for turn in range(0, 360, 12):
        with c.at(x, y, radius / 40, turn):
            c.fill(taper(f"26,0 38,1 {c.rng.uniform(45, 50)},4", 7, 5, 0), mix(colour, MAUVE, c.rng.uniform(0, 0.2)))
    c.disc(x, y, radius * 0.94, colour)


def _calendar_leaf(c: Canvas) -> None:
    leaf = "M-36,-36 H6 a8,8 0 0 0 11,8 a8,8 0 0 0 10,9 a7,7 0 0 0 9,6 V40 H-36Z"
    c.fill(leaf, "#ffffff")
    with c.clip(leaf):
        c.rect(-36, -36, 72, 22, "#e0372f")
    c.text(0, 23, "TUE", "Zilla Slab", 29, PLUM, "font-weight:700")


def caterpillar(c: Canvas) -> None:
    """Sitting up on the origin, about 60 units tall."""
    for index, (x, y) in enumerate(points("-30,-6 -18,-8 -6,-9 2,-18 3,-30")):
        c.disc(x, y, 7 + index * 0.6, "#8cc878" if index % 2 else "#b8e094")
    c.line("M2,-52 q-1,-9 -7,-11 M10,-52 q1,-9 7,-11", "#b8e094", 1.6)
    c.disc(6, -43, 12, "#d4f0a8")
    for x in (2, 11):
        c.disc(x, -45, 1.9, INK)
    c.line("M3,-39 q3.5,3.5 7,0", PLUM, 1.2)
