"""Full-screen views of the valley: the opening and the endings."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice
from tools.art.characters.dragon_body import flying_dragon
from tools.art.characters.dragon_head import Hide
from tools.art.characters.jackdaw import flying_jackdaw
from tools.art.colour import FLAME, LAMP, SNOW, mix
from tools.art.geometry import Ribbon, points, polyline, taper, winding
from tools.art.scenery.buildings import belfry, cottage
from tools.art.scenery.land import bank, boulder, mountains, peak, rock, tuft
from tools.art.scenery.sky import DAWN, NIGHT, cloud, moon, orb, rays, sky, stars
from tools.art.scenery.trees import pine, treeline
from tools.art.scenery.weather import calm_lower_half, mist, motes, snowfall


def _hamlet(c: Canvas, plots: str, size: float, wall: str, roof: str, winter: bool) -> None:
    for x, y in points(plots):
        with c.at(x, y, size * c.rng.uniform(0.85, 1.15), flip=c.rng.random() < 0.5):
            cottage(c, wall, roof, winter)


def prologue(c: Canvas) -> None:
    sky(c, 560, NIGHT)
    stars(c, 440, 280)
    moon(c, 190, 150, 52)
    mountains(c, 330, 560, "#8c9cd4", "#3c488c", "#6068ac")
    peak(c, 410, 130, 400, 580, "#eef4ff", "#4450a0", "#6870b4")
    with c.at(410, 144, 0.19):
        belfry(c, "#6c78b4", "#20285c")
    cloud(c, 590, 370, 240, "#c4ccf0", "#7c84c4")
    cloud(c, 170, 440, 260, "#b4bce8", "#7c84c4")
    treeline(c, "-10,470 180,530 400,560 730,480", 40, "#2c3478", "#5c64a8")
    bank(c, "-10,590 360,572 730,590", "#8c94d4", "#28307c", 260)
    c.glow(360, 600, 260, LAMP, 0.4, 0.3)
    _hamlet(c, "250,582 330,578 410,582 480,590", 0.3, "#44386c", "#c4c8f0", True)
    _hamlet(c, "200,622 300,630 420,626 520,634", 0.46, "#44386c", "#d4d8f8", True)
    treeline(c, "-10,620 120,680 360,770 600,690 730,620", 84, "#141a4c", "#1c2460")
    calm_lower_half(c)
    snowfall(c, 130, 760)


def spring(c: Canvas) -> None:
    sky(c, 420, ("#3c84c4", "#8cc4dc", "#ffe4b4", "#ffc484"))
    rays(c, 230, 300, FLAME, 0.3)
    orb(c, 230, 300, 50, "#fff0b4", "#fffcec")
    cloud(c, 110, 150, 220, "#fff8ec", "#ffdcc8")
    cloud(c, 640, 210, 220, "#fff8ec", "#ffdcc8")
    mountains(c, 310, 440, "#ffe4cc", "#94a4cc", "#d4d8c4")
    peak(c, 500, 130, 280, 460, "#fff4e4", "#7488c0", "#9cc4a8")
    with c.at(500, 140, 0.15):
        belfry(c, "#b49c9c", "#585884")
    for radius in (30, 48, 70):
        c.ring(500, 108, radius, FLAME, 1.6, 0.9 - radius / 110)
    treeline(c, "-10,410 220,450 460,452 730,404", 30, "#508c84", "#a8cc94")
    bank(c, "-10,470 200,462 480,478 730,456", "#c4dc74", "#5ca45c")
    bank(c, "-10,540 220,520 480,534 730,500", "#9ccc5c", "#2c7c54", 220)
    c.fill(
        winding("330,468 376,488 320,524 420,580 410,660 560,800", 4, 16, 30, 54, 110),
        c.down(468, 760, "#fff4d4", "#8cd4e4", "#3c8cb4"),
    )
    _hamlet(c, "440,486 500,490 250,488", 0.3, "#f4dcb4", "#c85c44", False)
    _hamlet(c, "510,552 610,570", 0.58, "#f4dcb4", "#c85c44", False)
    pine(c, 694, 620, 210, "#1c5448", "#64a85c")
    bank(c, "-10,590 140,588 320,660 520,760 730,790", "#74b44c", "#14483c", 300)
    _blossom_tree(c, 44, 606)
    for _ in range(120):
        x = c.rng.uniform(0, 340)
        y = c.rng.uniform(604, 720) + max(0, x - 150) * 0.45
        tuft(c, x, y + 6, 9, "#3c8448")
        c.disc(x, y, c.rng.uniform(1.5, 3), c.rng.choice((SNOW, "#ffe060", "#ffb4d0")))
    with c.at(196, 614, 1.15):
        apprentice(c, 0.1)
    for x, y, size in ((330, 220, 0.44), (380, 180, 0.22), (300, 160, 0.18)):
        with c.at(x, y, size, -12):
            flying_jackdaw(c)
    calm_lower_half(c, "#0c2c2c")


def _blossom_tree(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        for limb in ("0,0 8,-70 -6,-140 4,-210", "4,-60 44,-120 90,-160", "2,-90 -30,-130 -56,-180"):
            c.fill(taper(limb, 10, 5, 1), "#54343c")
        for colour in ("#dc84a4", "#f8b0c4", "#ffe4e8"):
            for tip_x, tip_y in points("4,-206 84,-162 -44,-176 44,-182 0,-160 50,-140"):
                for _ in range(30):
                    c.disc(c.rng.gauss(tip_x, 16), c.rng.gauss(tip_y, 11), c.rng.uniform(2.5, 6.5), colour)
        motes(c, 130, -110, 50, "#ffe4e8", 40)


def flight(c: Canvas) -> None:
    sky(c, 660, DAWN)
    stars(c, 180, 50)
    rays(c, 230, 590, FLAME, 0.2)
    orb(c, 230, 590, 60, "#ffe0a8", "#fffae4")
    cloud(c, 620, 500, 280, "#ffd8c8", "#e894a8")
    cloud(c, 70, 190, 240, "#c49cc8", "#9470b4")
    mountains(c, 610, 780, "#ffd8c8", "#9474b4", "#c890b8")
    peak(c, 560, 570, 220, 780, "#ffe4d4", "#7c68ac", "#c890b8")
    with c.at(560, 578, 0.12):
        belfry(c, "#9c7ca4", "#4c407c")
    hide = Hide("#fff8f4", "#c4c8f0", "#6460ac", "#8c70c4")
    with c.shadow("#44307c", 6, 0.45), c.rim("#ffd890", -1, 2.2), c.at(324, 336, 0.92, 4):
        flying_dragon(c, hide)
    with c.shadow("#44307c", 4, 0.5), c.rim("#ffd890", -1, 1.2), c.at(158, 482, 0.33, 10):
        flying_dragon(c, Hide("#fffcf0", "#c4e4f4", "#5c78b8", "#54a8cc"), young=True)
    for x, y, light in ((110, 780, "#ffdcd0"), (600, 810, "#f4c4cc"), (320, 880, "#dca8c8")):
        cloud(c, x, y, 460, light, "#b484b8")
    calm_lower_half(c, "#20184c")


def flood(c: Canvas) -> None:
    sky(c, 340, ("#2c3460", "#74709c", "#f8c89c"))
    rays(c, 230, 190, FLAME, 0.2)
    orb(c, 230, 190, 32, "#ffd8a4")
    cloud(c, 110, 130, 340, "#74749c", "#50547c")
    cloud(c, 640, 140, 320, "#8c80a4", "#50547c")
    mountains(c, 200, 360, "#e4c4bc", "#70749c", "#9c9cb4")
    peak(c, 420, 96, 260, 380, "#fce8d8", "#606c9c", "#7c94a8")
    with c.at(420, 104, 0.13):
        belfry(c, "#8c7c94", "#3c3c64")
    treeline(c, "-10,280 200,320 390,344 560,316 730,270", 36, "#385870", "#58808c")
    rock(c, "-20,420 180,380 330,334 470,334 600,366 740,390 740,520 -20,520", "#485878", "#283c58")
    c.fill("M356,332 Q400,324 444,332 Q474,360 486,460 H310 Q326,360 356,332Z", c.down(330, 460, "#94d4dc", "#f0fcfc"))
    for strand in range(16):
        x = 358 + strand * 5.5
        c.fill(
            taper(f"{x},{c.rng.uniform(330, 360)} {x + (x - 400) * 0.55},390 {x + (x - 400) * 0.9},456", 0, 2, 0),
            SNOW if strand % 2 else "#58a4bc",
        )
    c.rect(0, 450, 720, 830, c.down(450, 900, "#a4dce0", "#2c84a4", "#143c64"))
    _swell(c, 462, 0.5)
    for y, size in ((490, 0.65), (530, 0.85)):
        _swell(c, y, size)
    with c.at(470, 574, 0.95, 11):
        cottage(c, "#8c6468", "#c86c58", False)
    pine(c, 270, 590, 130, "#1c4450", "#54847c")
    for y, size in ((596, 1.0), (654, 1.4), (730, 1.8)):
        _swell(c, y, size)
    mist(c, 452, 36, SNOW, 0.4)
    with c.rim("#ffd8a4", 2, -2):
        rock(c, "-20,440 90,450 186,462 170,540 120,620 150,760 90,1300 -20,1300", "#344864", "#101c38")
        rock(c, "740,400 650,430 610,500 650,600 630,760 680,1300 740,1300", "#344864", "#101c38")
    c.fill(taper("-20,440 90,450 188,462", 9, 8, 2), "#6c9c5c")
    pine(c, 20, 448, 190, "#183844", "#54847c")
    pine(c, 690, 424, 150, "#183844", "#54847c")
    boulder(c, 646, 440, 22, "#344864", "#6c9c5c")
    with c.at(128, 452, 1.0):
        apprentice(c, 0.35)
    calm_lower_half(c, "#0c1834")


def _swell(c: Canvas, y: float, size: float) -> None:
    """A row of curling breakers across the valley."""
    x = -c.rng.uniform(0, 100)
    while x < c.width + 60:
        with c.at(x, y + c.rng.uniform(-12, 12) * size, size * c.rng.uniform(0.8, 1.2)):
            water = mix("#58bcd0", "#1c6490", size / 1.6)
            c.fill(
                "M-90,20 C-44,14 -30,-32 10,-32 Q36,-30 36,-12 C14,-22 6,14 80,20 V70 H-90Z",
                c.down(-32, 70, water, water, water + "00"),
            )
            crest = Ribbon(points("-80,17 -40,-4 -10,-28 18,-31 35,-18 30,-8"), (0, 1.5, 5, 6, 2))
            c.fill(crest.band(), "#f0fcfc")
            for foam_x, foam_y in crest.centre[30::4]:
                c.disc(foam_x + c.rng.uniform(-2, 3), foam_y + c.rng.uniform(-3, 5), c.rng.uniform(2, 4.4), "#f0fcfc")
            for drop in (9, 18):
                c.line(polyline([(a + drop * 0.5, b + drop) for a, b in crest.centre[6:34]]), "#c4f0f4", 1, 0.6)
            motes(c, 34, -28, 10, SNOW, 9)
        x += 112 * size
