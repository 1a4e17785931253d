"""The apprentice seen from the front, for scenes that need a face. The origin is at the waist."""

from collections.abc import Callable

from tools.art.canvas import Canvas
from tools.art.colour import INK, LAMP, SCARLET
from tools.art.geometry import points, taper

SKIN = "#ffc890"
HAIR = "#3a2028"
LIPS = "#7c2834"

Look = Callable[[Canvas], None]


def attentive(c: Canvas) -> None:
    for x in (-3.6, 4.4):
        c.oval(x, 0.4, 1.15, 1.6, INK)
        c.disc(x + 0.4, -0.2, 0.45, "#ffffff")
    c.oval(0.6, 6.4, 1.1, 1.3, LIPS)


def startled(c: Canvas) -> None:
    for x in (-4, 4):
        c.oval(x, 0, 2.4, 2.8, "#ffffff")
        c.disc(x, 0.3, 1.25, INK)
    c.oval(0, 6.6, 2.2, 2.7, LIPS)


def wincing(c: Canvas) -> None:
    c.line("M-6,-1.6 l3.6,1.8 -3.6,1.6 M6,-1.6 l-3.6,1.8 3.6,1.6", INK, 0.9)
    c.line("M-3.2,6.8 q1.1,-1.6 2.1,-0.4 q1.1,1 2.2,0 q1,-1.2 2.1,0.4", LIPS, 0.9)


def relieved(c: Canvas) -> None:
    c.line("M-6,0.4 q2,2 4,0 M2.4,0.4 q2,2 4,0", INK, 0.75)
    c.line("M-2.2,5.8 q2.6,2.2 5,0", LIPS, 0.8)


def bare_head(c: Canvas, look: Look) -> None:
    """22 units across, centred on the origin."""
    c.oval(0, -2.4, 11.6, 10.6, HAIR)
    c.oval(0, 1, 9.8, 9.8, c.across(-10, 10, "#f0a878", SKIN, SKIN))
    c.fill("M-11,0 C-12,-14 12,-14 11,0 Q7,-2 5,-6.4 Q2,-3 -2,-3.6 L-1,-6 Q-5,-2.6 -11,0Z", HAIR)
    for x in (-6, 6.4):
        c.glow(x, 4, 4, "#f0605c", 0.7)
    c.line("M0.2,3.2 q0.8,0.5 1.3,-0.2", "#d0805c", 0.6)
    look(c)


def hooded_head(c: Canvas, look: Look) -> None:
    hood = "M-13,10 C-19,0 -14,-10 -23,-18 C-6,-24 15,-18 16,-1 Q16,7 12,11Z"
    c.fill(hood, c.across(-18, 16, "#23275c", "#363c80", "#58487c"))
    bare_head(c, look)
    c.fill("M-13,8 Q0,14.5 13,8 Q16,13 12,16 Q0,21 -13,16 Q-16,12 -13,8Z", SCARLET)


def arm(c: Canvas, knots: str) -> None:
    c.fill(taper(knots, 5, 4.4, 4), "#3c4084")
    c.disc(*points(knots)[-1], 3.9, SKIN)


def posed(c: Canvas, look: Look, arms: tuple[str, ...], legs: tuple[str, ...], scarf: str) -> None:
    """Each limb, and the loose end of the scarf, is given as knots that start at the body."""
    c.fill(taper(scarf, 2.8, 3.6, 4, 1), SCARLET)
    with c.rim(LAMP, 0.8, -0.4, 0.7):
        for knots in legs:
            c.fill(taper(knots, 5, 4, 3.4), "#201c44")
            with c.at(*points(knots)[-1]):
                c.fill("M-4.4,-5 H4 V-1 Q11,0 11,5 H-4.4Z", "#573538")
        coat = "M-10,-27 C-16,-14 -16,4 -22,19 Q0,27 22,19 C16,4 16,-14 10,-27Z"
        c.fill(coat, c.across(-20, 20, "#1e2254", "#30367c", "#58487c"))
        for knots in arms:
            arm(c, knots)
    for y in (-12, -3, 6):
        c.disc(2, y, 1.3, LAMP)
    with c.rim(LAMP, 0.7, -0.4, 0.7), c.at(0, -38):
        hooded_head(c, look)
