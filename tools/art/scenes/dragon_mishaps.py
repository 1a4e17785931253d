"""What happens to the apprentice when a roll against the dragon fails."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice_poses import arm, hooded_head, posed, startled, wincing
from tools.art.characters.dragon_body import coil
from tools.art.characters.dragon_expressions import BLOWING, LISTENING
from tools.art.characters.dragon_head import Hide, dragon_head
from tools.art.characters.jackdaw import flying_jackdaw, perched_jackdaw
from tools.art.colour import FLAME, INK, LAMP, SCARLET, SNOW
from tools.art.geometry import arch, points, taper
from tools.art.scenery.buildings import belfry, masonry
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import bank, rock, snow_cap
from tools.art.scenery.sky import cloud, moon, sparkle
from tools.art.scenery.summit import summit_sky
from tools.art.scenery.weather import hail, motes, puff, snowfall


def swept(c: Canvas) -> None:
    summit_sky(c, lights="#5cffc0")
    moon(c, 300, 270, 124)
    cloud(c, 150, 600, 420, "#b4c0ec", "#6c74b8")
    hide = Hide()
    rock(c, "430,440 740,400 740,640 540,640 500,540 450,500", "#3c4890", "#1c2460")
    with c.at(636, 420, 0.92):
        belfry(c, "#7884bc", "#283068")
    snow_cap(c, "414,446 520,428 640,420 750,416", 20)
    icicles(c, (432, 456), (540, 444), 50, 9)
    with c.shadow(INK, 5), c.at(574, 150, 0.74, -22):
        coil(c, "30,20 110,70 120,170 200,260", (36, 44, 50), hide)
        dragon_head(c, hide, expression=LISTENING)
    # Mirroring the tail puts its spines on top.
    with c.shadow(INK, 7), c.at(720, 0, flip=True):
        coil(c, "-60,340 60,394 180,384 280,336 360,304 430,306 448,322", (50, 40, 29, 20, 16, 14), hide)
    with c.shadow(INK, 5), c.at(318, 318, 2.3, -20):
        limbs = ("-9,-20 -24,-26 -35,-40", "9,-20 25,-26 33,-42"), ("-8,18 -16,32 -28,40", "8,18 18,30 14,46")
        posed(c, startled, *limbs, "-8,-26 -26,-16 -44,-22 -62,-14")
    with c.shadow(INK, 4, 0.6):
        coil(c, "274,314 264,338 296,352 346,338 384,304 394,272", (14, 14, 12, 9, 4), hide)
        c.fill("M392,284 L374,278 Q394,258 402,232 Q406,260 416,282Z", hide.light)
    for x, y, size in ((446, 428, 24), (492, 420, 18), (408, 452, 14), (384, 486, 9)):
        puff(c, x, y, size, SNOW)
    motes(c, 400, 440, 44, SNOW, 70)
    with c.at(150, 190, 0.8, 10):
        flying_jackdaw(c)
    snowfall(c, 60)


def hailed(c: Canvas) -> None:
    summit_sky(c, lights="#7ca8ff")
    for left, top in ((70, 170), (520, 290)):
        masonry(c, f"M{left},{top} h70 V560 h-70Z", (left, top, left + 70, 560), 26, "#7884bc", "#283068")
        c.rect(left - 10, top - 6, 90, 20, "#5864a4")
        snow_cap(c, f"{left - 14},{top - 6} {left + 35},{top - 12} {left + 84},{top - 6}", 10)
        icicles(c, (left - 8, top + 14), (left + 78, top + 14), 34, 8)
    for step in range(3, -1, -1):
        left, top = 310 + step * 100 if step else -10, 516 - step * 32
        masonry(c, f"M{left},{top} H730 V614 H{left}Z", (left, top, 730, 614), 32, "#7884bc", "#485498")
        snow_cap(c, f"{left - 6},{top} {left + 120},{top - 2} 760,{top}", 8)
    hide = Hide()
    coil(c, "600,120 700,170 790,300", (50, 66), hide)
    with c.shadow(INK, 9), c.at(556, 112, 1.35, -30):
        dragon_head(c, hide, expression=BLOWING)
    hail(c, (424, 246), (130, 520), 210, 120)
    c.glow(300, 450, 200, "#ffab55", 0.55)
    with c.shadow(INK, 6), c.at(300, 516, 2.7):
        _huddle(c)
    for x, y in points("246,372 330,340 368,392"):
        sparkle(c, x, y, 13)
    bank(c, "-10,570 300,560 730,590", "#8c9cd8", "#242c70", 70)
    for _ in range(46):
        c.disc(c.rng.gauss(290, 130), c.rng.uniform(508, 522), c.rng.uniform(3, 7), c.down(500, 530, SNOW, "#9cbcec"))


def _huddle(c: Canvas) -> None:
    c.fill(taper("-4,-32 -24,-34 -40,-24 -56,-26", 3, 3.6, 4, 1), SCARLET)
    with c.rim(LAMP, 0.8, -0.6):
        c.fill("M-28,0 C-34,-26 -18,-42 2,-42 C22,-42 32,-22 28,0Z", c.across(-28, 28, "#1e2254", "#30367c", "#58487c"))
    c.fill("M-18,0 q0,-7 12,-7 V0Z M18,0 q0,-7 -12,-7 V0Z", "#7a4c40")
    c.oval(14, -19, 13, 12, LAMP, 0.35)
    with c.rim(SNOW, 0.5, -0.5), c.at(10, -3, 0.32):
        perched_jackdaw(c)
    arm(c, "-19,-27 -10,-12 12,-11")
    with c.rim(LAMP, 0.7, -0.4), c.at(-3, -44, turn=8):
        hooded_head(c, wincing)


def squeezed(c: Canvas) -> None:
    masonry(c, "M0,0 H720 V614 H0Z", (0, 0, 720, 614), 40, "#3c4484", "#1c2250")
    doorway = arch(360, 620, 560, 590)
    c.line(doorway, "#5c68a8", 44)
    c.fill(doorway, c.down(30, 614, "#3c2444", "#c87850", "#ffc561"))
    hide = Hide()
    with c.at(360, 350, 3):
        limbs = ("-8,-20 -19,-32 -21,-52", "8,-20 20,-30 22,-50"), ("-5,18 -7,34 -11,50", "5,18 8,32 5,46")
        posed(c, wincing, *limbs, "4,-28 10,-54 2,-68 8,-84")
    # Her flanks are painted over the coat, so that they pinch it.
    for flip in (False, True):
        with c.clip(doorway), c.shadow(INK, 9, 0.6), c.at(360, 0, flip=flip):
            coil(c, "330,-40 200,180 134,370 200,540 330,760", (100, 102, 100), hide)
    _heartbeat(c, 500, 330)
    for x, y, turn in ((236, 330, 190), (460, 450, 40)):
        with c.at(x, y, turn=turn):
            c.line("M-22,-6 h-34 M-20,6 h-46", FLAME, 3, 0.9)
            c.disc(0, 0, 14, "#8c5430")
            c.disc(0, 0, 11.5, LAMP)
            c.line("M-4,-4 L4,4 M4,-4 L-4,4", "#8c5430", 2)
    for light in points("322,140 404,128 350,96 440,110"):
        sparkle(c, *light, 13, LAMP)
    bank(c, "-10,590 360,576 730,590", "#8c9cd8", "#242c70", 50)


def _heartbeat(c: Canvas, x: float, y: float) -> None:
    heart = "M0,30 C-50,-4 -24,-42 0,-16 C24,-42 50,-4 0,30Z"
    c.glow(x, y, 140, "#ff5c7c", 0.75)
    for size, opacity in ((1.4, 0.8), (1.85, 0.45)):
        with c.at(x, y, size):
            c.line(heart, "#f04c6c", 1.6, opacity)
    with c.at(x, y):
        c.fill(heart, c.down(-26, 30, "#ff7c8c", "#e0375c"))
