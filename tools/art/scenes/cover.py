"""The cover. Its lowest 140 pixels stay free of lettering for the console's own prompt."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice
from tools.art.characters.jackdaw import flying_jackdaw
from tools.art.colour import FLAME, INK, LAMP
from tools.art.scenery.buildings import belfry, bell
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import bank, footprints, mountains, peak, snow_cap
from tools.art.scenery.sky import aurora, sky, sparkle, stars
from tools.art.scenery.trees import pine, treeline
from tools.art.scenery.weather import snowfall

GOLD = "#e8bc6c"


def cover(c: Canvas) -> None:
    sky(c, 940, ("#080c2a", "#101a4c", "#24327c", "#6c5ca4", "#f4a894"))
    stars(c, 760, 280)
    # Clear the stars from behind the small word, where one would read as an accent.
    with c.blur(8):
        c.oval(360, 430, 90, 46, "#202c71")
    aurora(c, "-30,330 130,250 320,290 520,200 750,250", 220, "#40c8b0")
    mountains(c, 810, 990, "#dcb0cc", "#5c58a0", "#8c78b8")
    peak(c, 440, 744, 330, 1030, "#ffe4dc", "#5054a0", "#7870b4")
    with c.at(440, 756, 0.22):
        belfry(c, "#6c68a4", "#20245c")
    treeline(c, "-10,960 200,1010 460,1030 730,960", 52, "#2c3074", "#5c5ca4")
    bank(c, "-10,1066 220,1056 480,1090 730,1070", "#989cd8", "#141a4c", 190)
    footprints(c, "90,1150 160,1104 220,1084", "#343c84")
    with c.at(250, 1080, 1.45):
        apprentice(c)
    with c.at(336, 890, 0.46, -18):
        flying_jackdaw(c)
    pine(c, 20, 1170, 420, "#0e1238", "#6c74b8")
    pine(c, 690, 1180, 370, "#0e1238", "#6c74b8")
    c.wash(c.down(1100, 1260, INK + "00", INK))
    snowfall(c, 140, 1120)
    with c.at(360, 214):
        _emblem(c)
    with c.shadow(INK, 7, 0.9):
        c.text(360, 446, "The", "Spectral", 62, GOLD, "font-weight:500;font-style:italic")
        c.text(
            360, 562, "Thaw Bell", "Playfair Display", 124, c.down(470, 570, "#ffffff", FLAME, GOLD), "font-weight:700"
        )
    c.line("M150,428 H290 M430,428 H570 M190,606 H336 M384,606 H530", GOLD, 1.6, 0.8)
    sparkle(c, 360, 606, 12, GOLD)


def _emblem(c: Canvas) -> None:
    c.glow(0, 0, 260, "#ffab55", 0.5)
    c.disc(0, 0, 140, "#101640", 0.9)
    c.glow(0, 0, 150, LAMP, 0.55)
    c.ring(0, 0, 140, GOLD, 3.5)
    c.ring(0, 0, 131, GOLD, 1)
    for turn in range(0, 360, 10):
        with c.at(0, 0, turn=turn):
            c.fill(f"M146,-2.4 L{154 if turn % 30 else 168},0 L146,2.4Z", GOLD)
    with c.shadow(INK, 5), c.at(0, -104, 1.7):
        bell(c, clapper=True)
        icicles(c, (-46, 98), (-12, 102), 20, 6)
        snow_cap(c, "-26,30 -19,16 -2,11 14,13", 3.6)
