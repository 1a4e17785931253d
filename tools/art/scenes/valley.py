"""The way out of the valley."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice
from tools.art.characters.jackdaw import flying_jackdaw, perched_jackdaw
from tools.art.characters.wolf import howling_wolf, wolf
from tools.art.colour import FROST, INK, LAMP, SNOW
from tools.art.geometry import points, winding
from tools.art.scenery.buildings import belfry, cottage
from tools.art.scenery.ice import crack, icicles
from tools.art.scenery.land import bank, boulder, footprints, mountains, peak, rock, snow_cap, tuft
from tools.art.scenery.signpost import signpost_arm
from tools.art.scenery.sky import DAWN, DUSK, moon, orb, rays, sky, stars
from tools.art.scenery.trees import pine, treeline, trunk
from tools.art.scenery.weather import mist, snowfall


def village(c: Canvas) -> None:
    sky(c, 330, DUSK)
    stars(c, 170, 80)
    c.glow(90, 290, 300, "#ffc890", 0.7, 0.6)
    mountains(c, 190, 350, "#eaa8b8", "#8a68a8", "#b486b8")
    peak(c, 450, 72, 290, 370, "#ffd9d0", "#6660a8", "#9a80bc")
    with c.at(450, 80, 0.11):
        belfry(c, "#5a4c8c", "#2c2860")
    treeline(c, "-10,300 180,345 420,360 730,305", 36, "#4c448c", "#8c7cbc")
    bank(c, "-10,372 200,362 460,388 730,356", "#a9a2dc", "#6c6cb4")
    for x, y, size in (
        (90, 372, 0.42),
        (190, 366, 0.36),
        (290, 380, 0.46),
        (400, 388, 0.4),
        (500, 392, 0.5),
        (640, 372, 0.4),
    ):
        pine(c, x - 34, y, 62, "#383878", "#b4b0e4")
        with c.at(x, y, size, flip=x > 360):
            cottage(c, "#5c4478", "#d4ccf0")
    bank(c, "-10,440 180,446 400,436 730,452", "#aaaee6", "#5560a8", 170)
    c.fill(winding("372,438 396,462 344,524 280,630", 12, 34, 66, 130), "#f4dce0", 0.35)
    for x, y, size in ((262, 446, 0.72), (478, 452, 0.76), (96, 492, 1.3), (626, 506, 1.42)):
        with c.at(x, y, size, flip=x > 360):
            cottage(c, "#603c5c", "#e6e2fa")
    footprints(c, "250,610 280,570 322,540", "#444c94")
    with c.at(344, 536, 0.78):
        apprentice(c)
    bank(c, "-10,548 120,566 280,620", "#5a62ac", "#2c3478")
    pine(c, 6, 600, 300, "#151a48", "#8088cc")
    pine(c, 724, 620, 260, "#151a48", "#8088cc")
    snowfall(c)


def pinewood(c: Canvas) -> None:
    sky(c, 380, ("#12305c", "#3c7498", "#b8e0dc"))
    orb(c, 392, 190, 30, "#d8f4ec", "#fbfff4")
    treeline(c, "-10,290 200,330 400,362 560,325 730,280", 100, "#6aa0b4", "#b4dcdc")
    for x in (40, 130, 215, 285, 490, 560, 640, 710):
        pine(c, x, 400, 130 + abs(x - 390) * 0.55, "#3f7494", "#9ccad8")
    mist(c, 385, 60, "#c4e6e4", 0.7)
    bank(c, "-10,410 200,396 400,388 730,406", "#c4e2ec", "#4a74a8", 240)
    c.fill(
        winding("404,388 426,406 372,446 372,510 250,650", 5, 22, 48, 86, 160), c.down(388, 614, "#f4fffc", "#9cc0dc")
    )
    for x, y, height in ((232, 448, 280), (530, 452, 310), (128, 486, 420), (626, 500, 440)):
        c.fill(f"M{x - 24},{y} h48 L{x + (x - 392) * 0.9},620 h-90Z", "#2c5088", 0.2)
        pine(c, x, y, height, "#1a4064", "#c0e0ee")
    with c.blur(5):
        rays(c, 392, 190, "#e4fff4", 0.1)
    footprints(c, "270,606 320,556 348,520", "#4a74a8")
    with c.at(356, 512, 1.08):
        apprentice(c)
    with c.at(424, 318, 0.44, -10):
        flying_jackdaw(c)
    pine(c, 0, 640, 680, "#0a1836", "#5480ac")
    pine(c, 740, 660, 700, "#0a1836", "#5480ac")
    boulder(c, 530, 570, 40, "#1a3058", "#a8c8e4")
    snowfall(c)


def river(c: Canvas) -> None:
    sky(c, 300, ("#2c3c86", "#8a80bc", "#ffd0b4"))
    orb(c, 170, 176, 28, "#ffdcb4")
    mountains(c, 160, 310, "#f4d4dc", "#8c88c4", "#c4b0d4")
    treeline(c, "-10,290 200,312 440,290 730,240", 48, "#58609c", "#a8a8d8")
    bank(c, "-10,322 200,318 730,312", "#dcdcf6", "#7c8cc8", 300)
    ice = "M190,318 C290,340 90,360 110,410 C120,450 30,480 -10,520 V620 H730 V530 C540,510 390,470 330,420 C280,380 370,340 222,318Z"
    c.line(ice, SNOW, 7, 0.8)
    c.fill(ice, c.down(318, 614, "#ffe0c8", "#8cc4dc", "#3c7cb0", "#1e4484"))
    with c.clip(ice):
        c.glow(190, 400, 60, "#fff0d8", 0.6, 2)
        c.glow(440, 530, 110, "#141c50", 0.55, 0.5)
        with c.at(168, 538, 0.8, -10, flip=True):
            _frozen_trout(c)
        for end in points("30,590 150,420 330,430 520,590 300,620"):
            crack(c, (260, 520), end, "#e4faff")
    pine(c, 690, 400, 330, "#20285c", "#c4ccf0")
    with c.at(520, 450, 2.5):
        cottage(c, "#58405e", "#eeecfc")
    _mill_wheel(c, 440, 412)
    for x, y, height in ((80, 366, 130), (24, 420, 230)):
        pine(c, x, y, height, "#283268", "#d4d8f6")
    with c.at(190, 506, 0.98):
        apprentice(c)
    boulder(c, 650, 540, 52, "#283268", "#d4dcf6")
    for root in points("20,600 56,612 690,606"):
        tuft(c, *root, 110, "#171c48")
    snowfall(c, 130)


def _frozen_trout(c: Canvas) -> None:
    body = "M-42,0 Q-24,-16 -4,-13 L8,-21 L12,-10 L30,-3 L46,-13 Q40,0 46,13 L30,3 Q-16,24 -42,0Z"
    c.fill(body, c.down(-16, 14, "#1c4c7c", "#b48ca4", "#a4d0e4"), 0.8)
    c.disc(-29, -2, 4, SNOW)
    c.disc(-29, -2, 1.6, INK)


def _mill_wheel(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.disc(4, 0, 90, "#1a1838", 0.82)
        for offset, wood in ((7, "#1a1430"), (0, "#a87458")):
            with c.shadow(INK, 3), c.at(offset, 0):
                for turn in range(8, 368, 20):
                    with c.at(0, 0, turn=turn):
                        c.rect(72, -3, 34, 6, wood)
                        if turn % 60 == 8:
                            c.rect(0, -4, 90, 8, wood)
                c.ring(0, 0, 92, wood, 10)
                c.ring(0, 0, 70, wood, 6)
                c.disc(0, 0, 15, wood)
        c.disc(0, 0, 6, INK)
        icicles(c, (-56, -66), (56, -66), 56, 12)
        icicles(c, (-104, -14), (-64, -8), 110, 6)
        icicles(c, (-60, 0), (100, 16), 44, 14)
        snow_cap(c, "-94,-42 -60,-84 0,-102 60,-84 94,-42", 10)
        frozen_wave = "M-150,120 Q-84,100 -66,62 Q-40,84 0,78 Q50,84 74,58 Q92,100 170,120 Q0,150 -150,120Z"
        c.fill(frozen_wave, c.down(60, 136, SNOW, FROST, "#8cc4e4", "#8cc4e400"))


def wolves(c: Canvas) -> None:
    sky(c, 420, ("#0c1238", "#243878", "#5c7cb8"))
    moon(c, 500, 190, 96)
    treeline(c, "-10,350 300,380 730,350", 110, "#33488c", "#6484bc")
    for x in (70, 150, 236, 318, 650):
        trunk(c, x, 430, c.rng.uniform(5, 9), "#263a7c")
    mist(c, 400, 70, "#88a8dc")
    rock(c, "380,450 420,330 452,300 560,296 590,330 660,450", "#1a2458", "#4c68a8", 14)
    snow_cap(c, "422,326 456,300 556,296 588,324", 6)
    with c.rim(SNOW, 1, -1), c.at(498, 296, 0.98, flip=True):
        howling_wolf(c, "#34488c", "#1a2458")
    bank(c, "-10,410 240,424 480,436 730,410", "#7c9cd4", "#2c4084", 200)
    with c.rim(SNOW, 1, -1.2), c.at(190, 428, 0.86):
        wolf(c, "#9cb8e8", "#3c5498")
    bank(c, "-10,520 240,508 500,500 730,524", "#9cb8e8", "#2c4084")
    c.glow(450, 534, 200, INK, 0.5, 0.1)
    with c.shadow("#101848", 8), c.rim("#ffffff", 0.6, -1.8), c.at(486, 534, 1.56, flip=True):
        wolf(c, "#e4f0ff", "#5468ac")
    with c.at(150, 548, 1.16):
        apprentice(c)
    with c.rim("#6c8ccc", 2, 0):
        trunk(c, 18, 640, 25, "#0b1030")
    with c.rim("#6c8ccc", -2, 0):
        trunk(c, 706, 640, 21, "#0b1030")
    snowfall(c, 150)


def jackdaw(c: Canvas) -> None:
    sky(c, 400, DAWN)
    orb(c, 372, 170, 104, "#ffd4b0", "#ffe8c8")
    mountains(c, 280, 430, "#ffdcd4", "#9480bc", "#d4a8c4")
    treeline(c, "-10,400 200,436 480,440 730,396", 46, "#6c60a4", "#b8a0d0")
    bank(c, "-10,452 360,444 730,454", "#f0dcec", "#6c70b8", 200)
    for route in ("350,630 290,550 150,496 170,468 90,450", "370,630 430,550 570,498 550,468 640,450"):
        c.fill(winding(route, 130, 70, 42, 22, 6), c.down(450, 614, "#c4acd8", "#585ca4"))
    pine(c, 30, 520, 270, "#282860", "#d0c4ec")
    pine(c, 700, 526, 240, "#282860", "#d0c4ec")
    with c.rim("#ffc8a0", 2, -1):
        c.fill("M342,536 L344,292 H332 V284 H402 V292 H380 L382,536Z", c.across(342, 382, "#2e1e38", "#5a3844"))
    c.line("M354,420 v100 M366,450 v70", INK, 1.2, 0.4)
    for y, turn, flip, words in ((326, -5, False, "PINEWOOD"), (398, -4, True, "RIVER")):
        with c.at(362, y, turn=turn):
            signpost_arm(c, words, flip)
    boulder(c, 336, 540, 26, "#383468", "#e4d8f0")
    boulder(c, 384, 544, 20, "#383468", "#e4d8f0")
    with c.rim(LAMP, 1.2, -1.2, 0.7), c.at(356, 285, 2.1):
        perched_jackdaw(c)
    snowfall(c, 70)
