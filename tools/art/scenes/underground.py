"""Inside the mountain."""

import math
from itertools import pairwise

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice, lantern
from tools.art.colour import EMBER, FLAME, FROST, INK, LAMP, SNOW, mix
from tools.art.geometry import Ribbon, arch, points, polygon, roughen, taper
from tools.art.scenery.buildings import bell, masonry
from tools.art.scenery.ice import crack, crystals, icicles
from tools.art.scenery.land import bank, boulder, mountains
from tools.art.scenery.props import chain
from tools.art.scenery.sky import NIGHT, sky, sparkle, stars
from tools.art.scenery.weather import mist, motes


def _cave_wall(c: Canvas, x: float, y: float, radius: float, colour: str, edge: str, hanging_ice: bool) -> None:
    """One sheet of rock with a ragged hole in it; a stack of them makes a tunnel."""
    angles = [step * math.tau / 12 for step in range(12)]
    knots = [(x + math.cos(a) * radius * c.rng.uniform(0.9, 1.1), y + math.sin(a) * radius * 0.92) for a in angles]
    hole = roughen(c.rng, [*knots, knots[0]], 0.14, 2)
    with c.shadow("#0c2c80" if hanging_ice else INK, radius / 26, 0.4):
        if hanging_ice:
            # Painted first, so that the sheet hides their square tops.
            for (ax, ay), (bx, by) in pairwise(hole[27:46]):
                icicles(c, (ax, ay - 10), (bx, by - 10), radius * 0.56, 2, colour)
        c.line(polygon(hole), mix(colour, edge, 0.22), radius / 30)
        c.fill("M-20,-20 V634 H740 V-20Z" + polygon(hole), colour)
    for index in range(0, len(hole) - 3, 3):
        (ax, ay), far = hole[index + 1], c.rng.uniform(1.15, 1.4)
        facet = [*hole[index : index + 3], (x + (ax - x) * far + 14, y + (ay - y) * far)]
        c.fill(polygon(facet), edge, c.rng.uniform(0.04, 0.15))


def mine(c: Canvas) -> None:
    c.wash("#0c3440")
    c.glow(420, 340, 110, "#58e0c4", 0.9)
    for radius, colour in ((70, "#174450"), (120, "#243a4c"), (185, "#282c44"), (265, "#2c2038"), (360, "#150f24")):
        _cave_wall(
            c, 420 - radius * 0.17, 336 - radius * 0.08, radius, colour, mix("#58e0c4", EMBER, radius / 240), False
        )
    c.fill("M380,372 H460 L760,540 V614 H-40 V540Z", c.down(372, 614, "#246068", "#5c3838", "#201428"))
    for step in range(1, 13):
        depth = (step / 12) ** 2
        c.line(f"M{406 - depth * 190},{374 + depth * 240} h{28 + depth * 340}", "#24162c", 2 + depth * 14)
    for rail in ("412,372 340,490 256,630", "428,372 484,490 550,630"):
        c.line(taper(rail, 0.5, 6), INK, 2)
        c.fill(taper(rail, 0.5, 5), c.down(372, 614, "#7ce8d0", "#ffc080", "#84505c"))
    for x, y, size, wood in ((412, 396, 0.27, "#1c3c48"), (396, 452, 0.56, "#64443c"), (364, 560, 1.06, "#7c4630")):
        with c.at(x, y, size), c.rim(mix(wood, LAMP, 0.6), 0, 3):
            c.fill("M-270,0 L-246,-430 H-214 L-234,0Z M270,0 L246,-430 H214 L234,0Z", wood)
            c.line("M-226,-340 L-146,-424 M226,-340 L146,-424", mix(wood, INK, 0.25), 20)
            c.rect(-284, -456, 568, 36, wood)
            c.line("M-270,-444 H40 M-60,-432 H260 M-236,-400 L-254,-40 M234,-380 L252,-60", INK, 1.5, 0.4)
    for vein in ("0,190 44,260 66,370", "664,150 684,240 724,310", "150,80 280,34 440,54"):
        seam = Ribbon(roughen(c.rng, points(vein), 0.25, 2), (0, 3, 1, 5, 1, 3, 0))
        c.fill(seam.band(), "#8c4c2c")
        c.fill(seam.band(0, 1), "#38907c")
        sparkle(c, *c.rng.choice(seam.centre), 6, LAMP)
    for x, y, size in ((46, 560, 110), (690, 520, 84), (226, 452, 42)):
        c.glow(x, y - size / 2, size * 1.2, "#40e0b8", 0.4)
        crystals(c, x, y, size, "#8cf4d4", "#146068")
    with c.at(446, 486), c.rim(LAMP, -1.4, -1.4):
        for ore in points("-32,-70 30,-70 0,-78"):
            boulder(c, *ore, 24, "#b0602c", "#5cc8ac")
        c.fill("M-62,-76 H62 V-66 H57 L47,-14 H-47 L-57,-66 H-62Z", c.across(-60, 60, "#6c4448", "#24203c"))
        c.line("M-30,-66 L-26,-16 M30,-66 L26,-16 M-54,-64 H54", INK, 4, 0.5)
        c.fill("M-60,-16 h13 v28 h-13Z M24,-16 h13 v28 h-13Z", "#170f24")
    chain(c, 300, 118, 160, "#170f24")
    c.glow(300, 216, 280, "#ffa048", 0.65)
    with c.at(300, 246, 0.82):
        lantern(c)
    with c.at(236, 540, 1.4):
        apprentice(c, 0.45, windswept=False)
    motes(c, 320, 260, 90, LAMP)


def icecave(c: Canvas) -> None:
    c.wash("#c8f8fc")
    c.glow(420, 320, 120, "#ffffff")
    for radius, colour in ((84, "#8ce0f4"), (135, "#54b8e8"), (195, "#3088d0"), (265, "#2058a8"), (350, "#142c70")):
        _cave_wall(c, 440 - radius * 0.22, 330 - radius * 0.06, radius, colour, "#c8f8fc", True)
    c.glow(420, 330, 220, "#d8fcff", 0.4)
    bank(c, "-10,470 200,440 420,420 730,462", "#8cdcf4", "#142c70", 190)
    c.glow(424, 470, 70, "#ffffff", 0.7, 1.3)
    mist(c, 430, 30, "#c8f8fc", 0.35)
    for end in points("120,590 620,580 380,620"):
        crack(c, (420, 450), end, FROST)
    for x, y, size in ((520, 444, 74), (196, 456, 96), (630, 540, 210), (62, 570, 230), (540, 570, 66)):
        c.glow(x, y - size / 2, size, "#6cd8ff", 0.35)
        crystals(c, x, y + 8, size, "#c0f0ff", "#3048b0")
    c.glow(312, 550, 24, "#142c70", 0.6, 2.2)
    with c.at(316, 510, 1.26):
        apprentice(c, windswept=False)
    for glint in points("622,346 70,356 540,170 190,200 470,250 200,370"):
        sparkle(c, *glint, c.rng.uniform(6, 12))
    motes(c, 400, 300, 140, SNOW, 80)


def egg(c: Canvas) -> None:
    sky(c, 500, NIGHT)
    stars(c, 400)
    mountains(c, 380, 500, "#8c9cd4", "#3c488c", "#6068ac")
    opening = arch(360, 520, 520, 540)
    masonry(c, "M0,0 V520 H720 V0Z" + opening, (0, 0, 720, 520), 32, "#28306c", "#1c2058")
    c.line(opening, "#585c9c", 9)
    c.glow(360, 380, 380, "#ff9c58", 0.6)
    with c.at(360, -206, 3.9):
        bell(c)
    c.oval(360, 178, 184, 27, "#ffd88c")
    c.oval(360, 180, 172, 21, c.down(158, 202, "#3c2024", "#c06c30"))
    icicles(c, (178, 182), (270, 202), 90, 8)
    icicles(c, (450, 202), (542, 182), 90, 8)
    bank(c, "-10,500 200,486 520,486 730,504", "#98a4dc", "#1c2864")
    c.glow(360, 510, 300, LAMP, 0.7, 0.2)
    block = "M232,510 L214,370 262,268 350,236 452,262 508,360 490,510 364,532Z"
    c.fill(block, c.down(236, 530, "#9cd4f4", "#4c80c8"), 0.7)
    c.glow(360, 392, 190, LAMP)
    shell = (
        "M360,280 C406,280 442,360 442,414 C442,466 406,496 360,496 C314,496 278,466 278,414 C278,360 314,280 360,280Z"
    )
    c.fill(shell, c.down(280, 496, "#7cd0f8", "#3c8cdc", "#2850b4"))
    with c.clip(shell):
        for row in range(14):
            for column in range(10):
                c.line(f"M{262 + column * 20 + row % 2 * 10},{286 + row * 15} q10,16 20,0", FROST, 1, 0.5)
        with c.blur(13):
            c.oval(360, 402, 62, 78, "#ffd070")
        c.glow(356, 400, 80, "#ffffff", 0.8)
        with c.blur(1.2):
            _curled_hatchling(c)
    for facet in (
        "214,370 262,268 296,330 264,450",
        "350,236 452,262 424,320",
        "508,360 490,510 430,470",
        "232,510 264,450 364,532",
    ):
        c.fill(polygon(points(facet)), SNOW, 0.22)
    c.line(block + "M262,268 L296,330 264,450 364,532 430,470 508,360 424,320 350,236", SNOW, 1.4, 0.55)
    for x, y, size in ((206, 520, 130), (520, 522, 144), (96, 560, 90), (640, 566, 80), (286, 546, 50), (440, 548, 56)):
        crystals(c, x, y, size, "#d4ecff", "#4058b0")
    sparkle(c, 296, 330, 15, FLAME)
    sparkle(c, 452, 264, 10)
    motes(c, 360, 360, 110, FLAME, 70)


def _curled_hatchling(c: Canvas) -> None:
    shade = "#dc6830"
    c.fill(taper("362,362 392,378 404,418 378,456 334,454 314,424 326,404", 11, 20, 20, 10, 5, 0), shade)
    c.fill("M326,384 Q320,374 334,366 Q342,346 362,348 L384,334 376,352 394,348 378,366 Q364,384 326,384Z", shade)
    c.fill("M392,390 L354,398 Q366,404 358,416 Q370,416 368,432 L394,424Z", shade)
    c.line("M344,366 q5,5 11,-1", FLAME, 2)
