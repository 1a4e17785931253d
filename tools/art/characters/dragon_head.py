"""The frost dragon's head in profile, facing left: 300 units from snout to horn, the origin near her eye."""

import math
from contextlib import nullcontext
from dataclasses import dataclass

from tools.art.canvas import Canvas
from tools.art.characters.dragon_expressions import BLUSH, WATCHFUL, Expression, Eye
from tools.art.colour import INK, LAMP, mix
from tools.art.geometry import Ribbon, points, taper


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


LIP = "M-130,38 C-110,44 -90,36 -66,37"
# With her mouth open, the skull stops at the lip and the cheek, and the jaw is a piece of its own.
ABOVE_JAW = f"{LIP} C-40,38 -14,42 6,34 Q6,60 30,70 H100 V-60 H-150 V38Z"
JAW = "M-118,38 Q-60,36 -14,40 L6,34 H50 L44,62 C4,68 -14,58 -40,58 Q-80,62 -108,58 C-126,54 -128,40 -118,38Z"
HINGE = (10, 40)
FRILLS = ("108,-14 156,-26", "112,14 166,20", "104,42 150,64", "84,66 116,100", "54,76 70,112")
BEARD = ((-106, 24), (-94, 36), (-80, 24), (-66, 15), (-8, 18), (8, 26), (24, 30))
THROAT = "#2a0c30"
TEAR = "#58c8ff"


def dragon_head(c: Canvas, hide: Hide, young: bool = False, expression: Expression = WATCHFUL) -> None:
    horn = 0.5 if young else 1.0
    with c.at(10, -24, horn):
        _horn(c, "-14,-4 10,-40 52,-66 92,-104", mix(hide.mid, hide.shade, 0.45), hide.shade)
    with c.at(44, 22, turn=expression.droop), c.at(-44, -22):
        for index, tip in enumerate(FRILLS):
            frill = Ribbon(points(f"44,{index * 11} {tip}"), (18, 14, 0))
            c.fill(frill.band(), expression.flush or mix(hide.membrane, hide.mid, 0.5))
            c.fill(frill.band(-1, 0), hide.light, 0.75)
    if expression.gape:
        _open_jaw(c, hide, expression)
    elif not young:
        _beard(c, hide)
    for x, y, size in ((-116, 6, 20), (-76, 4, 11), (-60, -2, 14), (-44, -10, 17)):
        c.fill(f"M{x - 7},{y} Q{x - 3},{y - size * horn} {x + 11},{y - 4 - size * horn} L{x + 9},{y}Z", hide.light)
    with c.clip(ABOVE_JAW) if expression.gape else nullcontext():
        c.fill(SKULL, c.down(-40, 70, hide.light, mix(hide.light, hide.mid, 0.6), hide.mid))
        with c.clip(SKULL):
            _face(c, hide, expression)
    if expression.puffed:
        _puffed_cheek(c, hide)
    with c.at(30, -24, horn):
        _horn(c, "-8,4 36,-24 92,-34 134,-56 158,-88", hide.light, hide.mid)
    with c.at(-8, -2, 1.35 if young else 1):
        _eye(c, hide, expression.eye)


def _beard(c: Canvas, hide: Hide) -> None:
    for x, length in BEARD:
        c.fill(f"M{x - 7},52 q6,{length * 0.7} 17,{length + 6} L{x + 8},52Z", hide.mid)


def _open_jaw(c: Canvas, hide: Hide, expression: Expression) -> None:
    drop = math.tan(math.radians(expression.gape))
    c.fill(f"M-120,34 Q-92,{40 + 50 * drop} -100,{44 + 110 * drop} L20,46 V26Z", c.across(-120, 0, "#8c2450", THROAT))
    with c.at(*HINGE, turn=-expression.gape), c.at(-HINGE[0], -HINGE[1]):
        c.fill(taper("0,40 -40,36 -70,33 -98,35", 5, 8, 6, 1), "#f0708c")
        if expression.fangs:
            _fangs(c, 42, -1)
        _beard(c, hide)
        c.fill(JAW, c.down(30, 70, hide.mid, mix(hide.mid, hide.shade, 0.7)))
    if expression.fangs:
        _fangs(c, 36, 1)


def _fangs(c: Canvas, gum: float, direction: int) -> None:
    for index, length in enumerate((19, 13, 11, 15, 11, 10, 8)):
        # The rows are staggered so that they mesh.
        with c.at(-114 + index * 15 - direction * 4, gum):
            c.fill(f"M0,0 q1,{direction * length * 0.6} 6,{direction * length} L12,0Z", "#ffffff")


def _puffed_cheek(c: Canvas, hide: Hide) -> None:
    c.oval(
        -26,
        44,
        40,
        30,
        c.down(14, 74, hide.mid + "00", mix(hide.light, hide.mid, 0.6), hide.mid, mix(hide.mid, hide.shade, 0.5)),
    )
    c.fill(taper("-56,22 -66,42 -56,64 -26,74 4,64 14,42", 0, 1.5, 1.5, 1.2, 0), hide.shade)
    c.glow(-26, 44, 32, BLUSH, 0.7, 0.75)
    c.oval(-131, 38, 7, 10, mix(hide.mid, hide.shade, 0.3))
    c.oval(-133, 38, 4, 6.5, THROAT)


def _horn(c: Canvas, knots: str, light: str, shade: str) -> None:
    horn = Ribbon(points(knots), (12, 12, 8, 5, 0))
    c.fill(horn.band(), light)
    c.fill(horn.band(0.1, 1), shade)
    for index in range(10, len(horn.centre) - 8, 4):
        (x1, y1), (x2, y2) = horn.point(index, -1), horn.point(index + 1, 1)
        c.line(f"M{x1},{y1} L{x2},{y2}", mix(shade, INK, 0.25), 0.7, 0.5)


def _face(c: Canvas, hide: Hide, expression: Expression) -> None:
    for column in range(24):
        for row in range(13):
            x, y = -100 + column * 8, -44 + row * 9 + column % 2 * 4.5
            c.line(f"M{x},{y} q9,4.5 0,9", hide.shade, 0.55, c.rng.uniform(0.3, 1) * column / 42)
            c.oval(x + 1, y + 4.5, 3.4, 3, hide.light, c.rng.random() ** 3 * 0.7)
    mouth = f"{LIP} {expression.mouth}"
    c.fill(mouth + " Q56,40 84,-4 V80 H-130Z", c.down(10, 70, hide.mid, hide.shade), 0.75)
    c.fill(taper("-100,18 -64,16 -30,8 6,14 44,2 76,-18", 0, 3, 7, 8, 4, 0), hide.shade, 0.3)
    c.fill(taper("-96,9 -66,5 -42,-8", 0, 2.4, 0) + taper("-16,24 20,18 56,4", 0, 2.6, 0), hide.light)
    if expression.flush:
        c.glow(8, 22, 46, expression.flush, 0.6, 0.6)
    c.line(mouth, mix(hide.shade, INK, 0.5), 1.7 if expression is WATCHFUL else 2.8)
    if not expression.gape:
        c.fill("M-104,41 l4,9 3,-10Z M-56,38 l4,8 3,-7.5Z", hide.light)
    c.fill("M-125,18 C-122,8 -110,8 -104,13 C-112,12 -116,20 -125,18Z", mix(hide.shade, INK, 0.5))


def _eye(c: Canvas, hide: Hide, eye: Eye) -> None:
    lid = mix(hide.shade, INK, 0.65)
    c.fill("M-30,8 C-24,-20 10,-28 36,-12 C22,14 -6,18 -30,8Z", hide.shade, 0.25 if eye.bold else 0.55)
    if eye.opening:
        c.glow(0, -2, 46, LAMP, 0.45)
        _eyeball(c, eye)
        c.line(eye.opening, lid, 1.7)
    c.fill(taper(eye.lash, 0, 2, 2, 0), lid)
    c.fill(taper(eye.brow, 0, 4, 5, 0), mix(hide.shade, INK, 0.3) if eye.bold else hide.light)
    if eye.weeping:
        c.fill(taper("-18,9 -2,13 14,11 24,5", 0, 2.6, 2.6, 0), TEAR)
        for x, y, size in ((12, 12, 1.0), (17, 38, 0.75)):
            with c.at(x, y, size):
                c.fill("M0,0 C3,8 8,12 7,17 C5,25 -6,25 -7,17 C-8,12 -2,8 0,0Z", c.down(0, 24, TEAR, "#2c8cf0"))
                c.oval(-2.5, 16, 1.5, 2.8, "#ffffff")


def _eyeball(c: Canvas, eye: Eye) -> None:
    amber = c.down(-14, 10, "#c8561c", "#ffab38", "#ffe793")
    c.fill(eye.opening, "#fffdf4" if eye.iris else amber)
    with c.clip(eye.opening), c.at(*eye.gaze, eye.iris or 1):
        if eye.iris:
            c.disc(0, -2, 15, amber)
            c.ring(0, -2, 15, "#b8501c", 1)
        for ray in range(0, 360, 15):
            with c.at(0, -2, turn=ray):
                c.line("M6,0 H13", "#b8501c", 0.4, 0.5)
        if eye.iris:
            c.oval(0, -2, eye.pupil, 11, INK)
        else:
            c.fill(f"M0,-15 Q{eye.pupil},-2 0,11 Q{-eye.pupil},-2 0,-15Z", INK)
        c.disc(-5, -6, 3.4 if eye.iris else 2.3, "#ffffff")
