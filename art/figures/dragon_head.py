"""The frost dragon's head in profile, facing left: 300 units from snout to horn, the origin near her eye."""

from dataclasses import dataclass

from art.canvas import Canvas
from art.colour import INK, LAMP, mix
from art.geometry import Ribbon, points, taper


@dataclass(frozen=True)
class Hide:
    light: str = "#f4faff"
    mid: str = "#a9c8ee"
    shade: str = "#5567b0"
    membrane: str = "#8a86d4"


SKULL = (
    "M-138,26 C-140,14 -132,4 -120,2 Q-110,-2 -102,4 C-80,4 -56,-4 -40,-18 C-28,-36 -4,-44 20,-40 "
    "C50,-40 74,-22 82,4 C86,36 62,66 30,66 C4,66 -14,58 -40,57 C-70,56 -96,60 -116,52 Q-126,48 -127,40 "
    "Q-136,36 -138,26Z"
)


def dragon_head(c: Canvas, hide: Hide, young: bool = False) -> None:
    horn = 0.5 if young else 1.0
    with c.at(10, -24, horn):
        _horn(c, "-14,-4 10,-40 52,-66 92,-104", mix(hide.mid, hide.shade, 0.45), hide.shade)
    for index, tip in enumerate(("108,-14 156,-26", "112,14 166,20", "104,42 150,64", "84,66 116,100", "54,76 70,112")):
        frill = Ribbon(points(f"44,{index * 11} {tip}"), (18, 14, 0))
        c.fill(frill.band(), mix(hide.membrane, hide.mid, 0.5))
        c.fill(frill.band(-1, 0), hide.light, 0.75)
    if not young:
        for x, length in ((-106, 24), (-94, 36), (-80, 24), (-66, 15), (-8, 18), (8, 26), (24, 30)):
            c.fill(f"M{x - 7},52 q6,{length * 0.7} 17,{length + 6} L{x + 8},52Z", hide.mid)
    for x, y, size in ((-116, 6, 20), (-76, 4, 11), (-60, -2, 14), (-44, -10, 17)):
        c.fill(f"M{x - 7},{y} Q{x - 3},{y - size * horn} {x + 11},{y - 4 - size * horn} L{x + 9},{y}Z", hide.light)
    c.fill(SKULL, c.down(-40, 70, hide.light, mix(hide.light, hide.mid, 0.6), hide.mid))
    with c.clip(SKULL):
        _face(c, hide)
    with c.at(30, -24, horn):
        _horn(c, "-8,4 36,-24 92,-34 134,-56 158,-88", hide.light, hide.mid)
    with c.at(-8, -2, 1.35 if young else 1):
        _eye(c, hide)


def _horn(c: Canvas, knots: str, light: str, shade: str) -> None:
    horn = Ribbon(points(knots), (12, 12, 8, 5, 0))
    c.fill(horn.band(), light)
    c.fill(horn.band(0.1, 1), shade)
    for index in range(10, len(horn.centre) - 8, 4):
        (x1, y1), (x2, y2) = horn.point(index, -1), horn.point(index + 1, 1)
        c.line(f"M{x1},{y1} L{x2},{y2}", mix(shade, INK, 0.25), 0.7, 0.5)


def _face(c: Canvas, hide: Hide) -> None:
    for column in range(24):
        for row in range(13):
            x, y = -100 + column * 8, -44 + row * 9 + column % 2 * 4.5
            c.line(f"M{x},{y} q9,4.5 0,9", hide.shade, 0.55, c.rng.uniform(0.3, 1) * column / 42)
            c.oval(x + 1, y + 4.5, 3.4, 3, hide.light, c.rng.random() ** 3 * 0.7)
    mouth = "M-130,38 C-110,44 -90,36 -66,37 C-40,38 -14,42 6,34 Q14,31 18,25"
    c.fill(mouth + " Q56,40 84,-4 V80 H-130Z", c.down(10, 70, hide.mid, hide.shade), 0.75)
    c.fill(taper("-100,18 -64,16 -30,8 6,14 44,2 76,-18", 0, 3, 7, 8, 4, 0), hide.shade, 0.3)
    c.fill(taper("-96,9 -66,5 -42,-8", 0, 2.4, 0) + taper("-16,24 20,18 56,4", 0, 2.6, 0), hide.light)
    c.line(mouth, mix(hide.shade, INK, 0.5), 1.7)
    c.fill("M-104,41 l4,9 3,-10Z M-56,38 l4,8 3,-7.5Z", hide.light)
    c.fill("M-125,18 C-122,8 -110,8 -104,13 C-112,12 -116,20 -125,18Z", mix(hide.shade, INK, 0.5))


def _eye(c: Canvas, hide: Hide) -> None:
    lid = mix(hide.shade, INK, 0.65)
    c.fill("M-30,8 C-24,-20 10,-28 36,-12 C22,14 -6,18 -30,8Z", hide.shade, 0.55)
    c.glow(0, -2, 46, LAMP, 0.45)
    eye = "M-20,5 C-14,-14 8,-17 24,-8 C16,9 -4,13 -20,5Z"
    c.fill(eye, c.down(-14, 10, "#c8561c", "#ffab38", "#ffe793"))
    with c.clip(eye):
        for ray in range(0, 360, 15):
            with c.at(0, -2, turn=ray):
                c.line("M6,0 H13", "#b8501c", 0.4, 0.5)
        c.fill("M0,-15 Q8,-2 0,11 Q-8,-2 0,-15Z", INK)
    c.line(eye, lid, 1.7)
    c.fill(taper("-26,9 -13,-8 6,-14 32,-8", 0, 2, 2, 0), lid)
    c.disc(-5, -6, 2.3, "#ffffff")
    c.fill(taper("-34,-4 -16,-20 10,-25 48,-22", 0, 4, 5, 0), hide.light)
