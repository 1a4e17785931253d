"""The Toll Knight and the dragon."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice
from tools.art.characters.dragon_body import coil, leg, wing
from tools.art.characters.dragon_head import Hide, dragon_head
from tools.art.characters.knight import GHOST_LIGHT, knight
from tools.art.colour import FROST, INK, LAMP, SNOW
from tools.art.geometry import arch
from tools.art.scenery.buildings import belfry, masonry
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import bank, mountains, rock
from tools.art.scenery.sky import NIGHT, aurora, sky, stars
from tools.art.scenery.weather import calm_lower_half, mist, snowfall


def _gateway(c: Canvas, base: int, width: int, top: int) -> None:
    masonry(c, f"M0,0 H720 V{base} H0Z", (0, 0, 720, base), 34, "#283068", "#141840")
    opening = arch(360, base, width, base - top)
    with c.clip(opening):
        sky(c, base, ("#203478", "#4c84bc", "#b4e8f0"))
        c.glow(360, top + 170, 260, FROST, 0.7)
        mountains(c, base - 270, base, "#d4ecfc", "#6490c8", "#a4d4ec")
        for x in range(120, 620, 40):
            c.fill(f"M{x - 4},0 v{top + 50} l4,18 4,-18 V0Z", "#141840")
        c.rect(0, top + 30, 720, 7, "#141840")
    radius = width / 2
    for turn in range(-90, 91, 10):
        with c.at(360, top + radius, turn=turn):
            half = radius * 0.083
            c.fill(
                f"M{-half},{-radius + 2} l-3,-44 h{half * 2 + 6} l-3,44Z",
                c.rng.choice(("#404c8c", "#364080", "#4c589c")),
            )
            c.line(f"M{-half},{-radius + 2} h{half * 2}", FROST, 2.5, 0.7)


def knight_close_up(c: Canvas) -> None:
    _gateway(c, 680, 560, 26)
    with c.shadow(INK, 12), c.rim(SNOW, -2, -1.5), c.at(360, 284, 1.16):
        knight(c)
    c.glow(60, 600, 380, "#ffab55", 0.4)
    snowfall(c, 160)


def knight_reveal(c: Canvas) -> None:
    _gateway(c, 620, 430, 50)
    bank(c, "-10,612 360,600 730,612", "#a4c8ec", "#1c2864", 300)
    c.fill("M250,630 H490 L640,1000 H120Z", c.down(630, 1000, INK, INK + "00"), 0.45)
    for x in (66, 654):
        c.glow(x, 330, 130, GHOST_LIGHT, 0.55)
        c.fill(f"M{x},290 c30,34 16,58 0,58 c-22,0 -20,-26 -10,-36 q8,-4 10,-22Z", "#d4fcff")
        c.fill(f"M{x - 24},344 h48 l-18,24 -6,50 -6,-50Z", INK)
        icicles(c, (x - 24, 348), (x + 24, 348), 30, 5)
    with c.shadow(INK, 8), c.rim(SNOW, -1.5, -1.5), c.at(376, 232, 0.66):
        knight(c)
    mist(c, 630, 50, "#b4dcf4", 0.5)
    with c.at(130, 672, 1.25):
        apprentice(c)
    calm_lower_half(c)
    snowfall(c, 240, 720)


def dragon_reveal(c: Canvas) -> None:
    sky(c, 720, NIGHT)
    stars(c, 560, 240)
    aurora(c, "-30,400 130,330 300,350 520,260 750,300", 250)
    mountains(c, 540, 740, "#8c9cd4", "#343c80", "#5860a4")
    hide, far = Hide(), Hide("#b4c8f0", "#7c94d0", "#3c4890", "#6460b4")
    wing(c, "330,330 270,250 262,140", "90,50 30,170 70,280 170,340 320,380", far)
    wing(
        c,
        "470,340 540,260 520,130",
        "680,30 716,170 690,290 620,370 490,400",
        Hide(membrane="#7c74c8", shade="#3c4090"),
    )
    rock(c, "120,900 230,670 290,620 480,616 560,680 700,900", "#3c4890", "#1c2460")
    # Her body is one spiral, cut where it passes behind the tower so that the tower can be painted in between.
    coil(c, "330,470 400,478 470,494 500,530 480,566", (28, 26, 24), far)
    coil(c, "330,500 290,486 280,456 310,438 370,446", (27, 27), hide)
    with c.at(386, 620, 1.44):
        belfry(c, "#7884bc", "#283068")
    c.fill("M262,612 H500 L540,668 L490,650 L462,682 L420,654 L370,690 L330,656 L270,680 L222,672Z", "#94a8e0")
    with c.shadow(INK, 6, 0.6):
        coil(c, "498,528 470,572 390,600 300,606 230,586 198,548 208,512", (24, 23, 18, 13, 7, 2), hide)
        c.fill("M198,520 L184,510 Q208,496 226,468 Q226,500 228,526Z", hide.light)
    with c.shadow(INK, 6, 0.6):
        coil(c, "262,268 330,222 430,226 500,300 490,400 410,474 330,500 304,495", (22, 24, 32, 38, 34, 30, 27), hide)
    with c.shadow(INK, 4, 0.6):
        leg(c, "500,340 490,396 446,372", 22, hide)
    with c.shadow(INK, 7, 0.6), c.rim(LAMP, -1, 1.5, 0.6), c.at(222, 304, 0.84, -30):
        dragon_head(c, hide)
    bank(c, "-10,640 110,634 260,690 730,800", "#8c9cd8", "#1c2460", 220)
    with c.at(100, 640, 0.9):
        apprentice(c)
    calm_lower_half(c)
    snowfall(c, 120, 700)
