"""The climb, from the cliff stair to the summit."""

import math

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice, lantern
from tools.art.characters.jackdaw import flying_jackdaw, perched_jackdaw
from tools.art.characters.knight import knight
from tools.art.colour import FLAME, INK, LAMP, SNOW
from tools.art.geometry import Ribbon, arch, points, polyline, taper, winding
from tools.art.scenery.buildings import belfry, masonry, shrine, window
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import bank, boulder, footprints, mountains, rock, snow_cap
from tools.art.scenery.signpost import signpost_arm
from tools.art.scenery.sky import DUSK, NIGHT, aurora, cloud, moon, orb, sky, stars
from tools.art.scenery.stairs import flight_of_steps
from tools.art.scenery.trees import pine, treeline
from tools.art.scenery.weather import calm_lower_half, gust, mist, motes, snowfall, steam


def upper_fork(c: Canvas) -> None:
    sky(c, 380, ("#34489c", "#8c94d0", "#ffdcc4"))
    c.glow(60, 250, 260, "#ffe4c0", 0.8)
    cloud(c, 640, 90, 240, "#f0dcec", "#9c9cd4")
    mountains(c, 230, 440, "#f8dcdc", "#7c7cbc", "#b8a8d4")
    with c.rim("#ffd4c4", -3, -1):
        rock(
            c,
            "10,480 60,300 96,150 150,70 190,-20 440,-20 520,90 600,150 660,230 740,280 740,480",
            "#b0a4d4",
            "#5c60a4",
            70,
        )
    with c.at(0, 0, 0.7):
        flight_of_steps(c, (230, 120), (450, -20), 12, "#7878b8")
        flight_of_steps(c, (430, 250), (200, 124), 12, "#6064a8")
        flight_of_steps(c, (40, 570), (440, 252), 22, "#484c94")
    snow_cap(c, "470,24 522,88 600,148 660,226 740,276", 10)
    with c.at(590, 440):
        _mine_mouth(c)
    bank(c, "-10,410 140,428 360,424 480,434 730,438", "#ece4f8", "#8488c8", 200)
    c.line("M574,438 L548,480 M608,438 L616,480 M564,448 H614 M555,463 H618", "#5c5080", 3, 0.7)
    with c.at(326, 470, 0.9):
        _buried_signpost(c)
    bank(c, "-10,530 140,506 250,474 326,452 420,480 580,524 730,540", "#fff8fc", "#9094d0", 130)
    footprints(c, "80,606 120,568 170,548", "#686cb4")
    with c.at(200, 540, 1.35):
        apprentice(c, 0.2)
    pine(c, 26, 640, 190, "#282860", "#e4dcf8")
    pine(c, 690, 650, 160, "#282860", "#e4dcf8")
    snowfall(c, 60)


def _buried_signpost(c: Canvas) -> None:
    with c.rim("#ffc8a0", -2, -1):
        c.rect(-20, -190, 40, 200, c.across(-20, 20, "#5a3844", "#2e1e38"))
    snow_cap(c, "-28,-188 0,-196 28,-188", 8)
    with c.at(-8, -128, turn=12):
        signpost_arm(c, "KEEPERS’ STAIR", flip=True, length=230)
    with c.at(6, -54, turn=-3):
        signpost_arm(c, "COPPER MINE", flip=False, length=200)
    with c.rim(LAMP, -1, -1, 0.7), c.at(130, -88, 1.25):
        perched_jackdaw(c)


def _mine_mouth(c: Canvas) -> None:
    c.fill(arch(0, 0, 150, 200), "#3c3c78")
    c.rect(-50, -146, 100, 146, c.down(-146, 0, INK, "#14303c"))
    c.glow(10, -70, 56, "#40d8b0", 0.5)
    c.line("M-54,4 L-48,-146 M54,4 L48,-146 M-66,-148 H66", "#84503c", 14)
    snow_cap(c, "-76,-154 0,-160 76,-154", 7)
    icicles(c, (-42, -141), (42, -141), 26, 8)
    with c.at(0, -176, 0.9):
        for turn in (-40, 40):
            with c.at(0, 0, turn=turn):
                c.line("M0,12 V-20 M-12,-16 Q0,-25 12,-16", "#f0a860", 3.4)


def cliff(c: Canvas) -> None:
    sky(c, 460, ("#243070", "#6c74b4", "#f4c4b8"))
    orb(c, 120, 290, 30, "#ffdcc0")
    cloud(c, 130, 150, 260, "#c4b4dc", "#8c88c0")
    mountains(c, 320, 500, "#f8dcdc", "#7c7cbc", "#b8a8d4")
    cloud(c, 90, 540, 380, "#f0dcec", "#b8a8d4")
    treeline(c, "-10,570 150,600 400,580", 40, "#5860a0", "#8888c4")
    with c.rim("#ffd4c4", -3, -1):
        rock(
            c,
            "470,-20 430,80 384,130 372,250 300,340 290,430 220,520 190,640 740,640 740,-20",
            "#9c94c8",
            "#444c90",
            70,
        )
    flight_of_steps(c, (470, 180), (730, 30), 15, "#4c5498")
    flight_of_steps(c, (730, 330), (440, 184), 16, "#3c4488")
    flight_of_steps(c, (150, 590), (740, 274), 23, "#20265c")
    with c.at(366, 462, 1.2, -4):
        apprentice(c)
    with c.at(226, 236, 0.56, -16):
        flying_jackdaw(c)
    for x, y, size in ((290, 110, 1.2), (200, 380, 1), (620, 210, 0.9), (590, 520, 1.2)):
        with c.at(x, y, flip=True):
            gust(c, 100, 0, size)
    for _ in range(110):
        c.line(f"M{c.rng.uniform(0, 720)},{c.rng.uniform(0, 614)} l{-c.rng.uniform(4, 20)},3", SNOW, 1.1, 0.45)


def bridge(c: Canvas) -> None:
    sky(c, 440, DUSK)
    stars(c, 200, 90)
    moon(c, 200, 130, 40)
    mountains(c, 220, 470, "#e0b0cc", "#7464a8", "#b48cc0")
    treeline(c, "-10,420 200,500 360,560 520,500 730,420", 44, "#64549c", "#a888c0")
    c.fill(winding("360,556 340,572 376,594 330,630", 3, 30), "#f4dcf0", 0.8)
    span = "M40,336 Q320,300 620,336 V620 H520 V560 A185,190 0 0 0 150,560 V620 H40Z"
    with c.rim("#ffc8c0", -1.5, -1):
        masonry(c, span, (40, 300, 620, 620), 14, "#8880b8", "#585494")
    ring = Ribbon(
        [(335 - 185 * math.cos(step * math.pi / 8), 560 - 190 * math.sin(step * math.pi / 8)) for step in range(9)],
        (11, 11),
    )
    c.fill(ring.band(), "#a49ccc")
    for index in ring.stations(1.4):
        c.line(polyline([ring.point(index, -1), ring.point(index, 1)]), "#44407c", 1.4)
    icicles(c, (296, 381), (374, 381), 60, 9)
    c.line("M40,350 Q320,314 620,350", "#24245c", 3)
    with c.at(190, 321, 0.7):
        apprentice(c)
    with c.at(366, 200, 0.19):
        knight(c)
    snow_cap(c, "40,334 320,317 600,334", 5)
    with c.rim("#ffc8c0", -2, -1):
        _gatehouse(c)
        rock(c, "-20,320 96,334 124,400 110,470 160,550 170,640 -20,640", "#343470", "#12143c")
        rock(c, "740,336 650,338 560,342 474,344 500,420 540,470 516,560 500,640 740,640", "#343470", "#12143c")
    c.glow(560, 310, 90, LAMP, 0.5)
    snow_cap(c, "-20,318 50,324 106,338", 9)
    snow_cap(c, "464,344 590,338 740,330", 9)
    pine(c, 36, 326, 170, "#181a48", "#c4bce8")
    mist(c, 580, 80, "#b49cd0", 0.45)
    with c.at(256, 226, 0.3, -8):
        flying_jackdaw(c)
    snowfall(c, 120)


def _gatehouse(c: Canvas) -> None:
    battlements = "M500,340 V176" + " h12 v10 h9 v-10" * 6 + " V340Z"
    masonry(c, battlements, (500, 170, 630, 340), 12, "#58548c", "#34346c")
    c.fill(arch(562, 340, 60, 96), c.down(244, 340, "#b0583c", LAMP, FLAME))
    with c.clip(arch(562, 340, 60, 96)):
        c.line("".join(f"M{x},240 v54" for x in range(538, 592, 10)) + "M530,264 h64 M530,282 h64", "#24162c", 2.6)
    window(c, 562, 224, 12, 22)
    for x, top in ((496, 160), (636, 130)):
        masonry(
            c, f"M{x - 26},344 L{x - 22},{top} h44 L{x + 26},344Z", (x - 26, top, x + 26, 344), 12, "#7870ac", "#2c2c64"
        )
        with c.at(x, top):
            c.fill("M-32,2 Q-10,-26 0,-72 Q10,-26 32,2Z", "#24204c")
            c.fill("M-32,0 Q-10,-26 0,-72 L5,-40 Q-4,-30 -4,-14 Q-16,-10 -18,0Z", "#e4dcf8")
            c.line("M0,-70 v-24", "#24204c", 2)
            c.fill("M0,-94 q14,-2 34,8 q-18,0 -34,6Z", "#a83458")
            icicles(c, (-30, 2), (30, 2), 16, 8)
        window(c, x, top + 56, 9, 20)


def springs(c: Canvas) -> None:
    sky(c, 380, NIGHT)
    with c.at(300, 120, turn=-24):
        with c.blur(26):
            c.oval(0, 0, 480, 44, "#a890f0", 0.4)
        for x in range(-400, 440, 40):
            motes(c, x, 0, 30, SNOW, 5)
    stars(c, 300, 260)
    mountains(c, 210, 380, "#9cacdc", "#3c4888", "#5864a4")
    treeline(c, "-10,340 250,376 500,360 730,320", 60, "#202c68", "#485898")
    bank(c, "-10,392 300,386 520,366 730,376", "#8ca4d8", "#28347c", 240)
    pine(c, 660, 400, 290, "#101a48", "#8ca4d8")
    c.oval(370, 478, 270, 76, c.down(402, 554, "#a8fce8", "#34c4c4", "#146890"))
    c.glow(370, 450, 340, "#50f0d8", 0.5, 0.5)
    c.glow(500, 446, 40, LAMP, 0.8, 1.2)
    for x, y, reach in ((330, 470, 90), (330, 472, 52), (470, 506, 60), (500, 440, 34)):
        c.line(f"M{x - reach},{y} a{reach},{reach / 6} 0 1 0 {reach * 0.5},{-reach / 7}", "#e4fff8", 1.4, 0.55)
    with c.at(506, 390, 1.2):
        shrine(c)
    for left, base in points(
        "170,428 226,412 292,406 360,404 420,408 580,430 626,458 640,506 570,548 480,568 380,570 280,568"
    ):
        boulder(c, left, base, c.rng.uniform(22, 30) + (base - 400) * 0.16, "#1a2858", "#b4dcec")
    for x, y, height in ((230, 470, 270), (310, 450, 330), (390, 480, 290), (590, 490, 190)):
        steam(c, x, y, height, "#dcfff8", 0.36)
    bank(c, "-10,480 110,492 220,556 440,624", "#8ca4d8", "#28347c")
    pine(c, 14, 500, 340, "#0c143c", "#7088c4")
    with c.at(124, 508, 1.1):
        apprentice(c)
    motes(c, 400, 380, 90, "#c8fff0", 30)


def summit(c: Canvas) -> None:
    sky(c, 520, ("#070b28", "#102858", "#28608c", "#78a8c4"))
    stars(c, 400, 240)
    aurora(c, "-30,150 120,190 280,120 460,150 600,90 750,120", 140, "#7ca8ff")
    aurora(c, "-30,330 110,270 240,300 400,230 560,270 750,190", 200)
    mountains(c, 410, 540, "#a4d4dc", "#3c5c98", "#6c98c0")
    for x, y in ((80, 540), (640, 530)):
        cloud(c, x, y, 360, "#c4e4ec", "#6c98c0")
    rock(c, "190,640 270,490 330,450 366,384 500,380 548,460 610,500 720,640", "#3c5090", "#1c285c", 44)
    with c.rim("#a4ffe0", -1.4, -0.6, 0.7), c.at(432, 378, 0.84):
        belfry(c, "#7488bc", "#283468")
    snowfield = "M362,384 Q430,368 504,382 L530,428 L496,410 L484,446 L456,414 L420,470 L412,430 L350,510 L346,470 L262,540 L272,488 L330,448Z"
    c.fill(snowfield, c.gradient(380, 380, 440, 540, "#e4fcf8", "#9cc4dc", "#6c90c4"))
    bank(c, "-10,520 130,512 260,540 420,624", "#9cc4dc", "#24346c")
    footprints(c, "20,590 80,546 146,528", "#344c88")
    with c.at(170, 526, 0.96):
        apprentice(c)
    with c.at(280, 350, 0.36, -22):
        flying_jackdaw(c)
    snowfall(c, 60)


def lantern_in_snow(c: Canvas) -> None:
    sky(c, 560, ("#0c1238", "#243070", "#4c5898"))
    treeline(c, "-10,400 360,460 730,390", 150, "#2c387c", "#5860a0")
    with c.blur(2):
        pine(c, 60, 540, 500, "#141c50", "#5c6cb0")
        pine(c, 680, 540, 440, "#141c50", "#5c6cb0")
    bank(c, "-10,500 240,516 500,496 730,510", "#8088c8", "#28307c", 300)
    c.glow(360, 430, 400, "#ffa050", 0.75)
    c.glow(360, 570, 360, LAMP, 0.9, 0.3)
    with c.at(360, 566, 3.1, -4):
        lantern(c)
        snow_cap(c, "-25,-65 -16,-73 -8,-78", 2.4)
        snow_cap(c, "8,-78 16,-73 25,-65", 2.4)
    c.glow(352, 450, 130, FLAME, 0.6)
    with c.blur(7):
        c.oval(360, 574, 130, 22, "#ffe4b8", 0.85)
    c.fill(taper("410,550 470,562 520,596 600,590 660,612", 9, 15, 13, 15), "#a82430")
    c.fill(taper("284,548 350,564 430,556 470,590 430,630 470,664", 8, 14, 14, 16), "#dc3830")
    for strand in range(6):
        c.line(f"M{460 + strand * 4},{672 - strand * 4} l14,11", "#dc3830", 2.4)
        c.line(f"M{654 + strand * 2},{623 - strand * 5} l16,7", "#a82430", 2.4)
    calm_lower_half(c)
    snowfall(c, 420, 760)
    motes(c, 360, 400, 110, FLAME, 90)
