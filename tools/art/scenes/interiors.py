"""Rooms."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice import apprentice
from tools.art.characters.goat import resting_goat
from tools.art.characters.jackdaw import perched_jackdaw
from tools.art.colour import EMBER, FLAME, INK, LAMP, mix
from tools.art.geometry import arch, taper
from tools.art.scenery.buildings import bell, masonry
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import snow_cap, tuft
from tools.art.scenery.props import (
    BINDINGS,
    books,
    candle,
    chain,
    fire,
    jug,
    log_wall,
    night_window,
    plank_floor,
    rafters,
    rope,
)
from tools.art.scenery.weather import motes, steam

WALL = "M0,0 H720 V480 H0Z"
CLAY = ("#24162c", "#3c2434", "#4c2c38", "#74403c", "#c4703c", "#ffb060")


def foundry(c: Canvas) -> None:
    masonry(c, WALL, (0, 0, 720, 480), 30, "#242048", "#341c38")
    night_window(c, 130, 290, 104, 160, "#170f24")
    plank_floor(c, 470, "#58302f", "#1a1028")
    with c.shadow(INK, 14, 0.7):
        masonry(
            c,
            "M330,480 V300 Q334,200 424,150 V0 H536 V150 Q626,200 630,300 V480Z",
            (330, 0, 630, 480),
            19,
            "#84403a",
            "#40223a",
        )
    for turn in range(-90, 91, 15):
        with c.at(480, 340, turn=turn):
            c.fill("M-9,-80 L-12,-108 H12 L9,-80Z", "#c06c44")
    c.fill(arch(480, 440, 156, 178), c.down(262, 440, "#5a1820", "#e0501e", LAMP))
    c.glow(480, 380, 380, EMBER, 0.55)
    fire(c, 480, 440, 150)
    c.rect(380, 438, 200, 14, "#2a1626")
    c.glow(450, 520, 280, "#ffa040", 0.7, 0.24)
    channel = taper("480,452 478,490 420,520 380,548", 7, 8, 10)
    c.line(channel, "#2a1626", 9)
    c.fill(channel, c.down(450, 550, FLAME, LAMP))
    c.oval(370, 552, 52, 15, "#2a1626")
    c.oval(370, 550, 42, 10, "#ffe08c")
    c.glow(370, 546, 90, LAMP, 0.7, 0.6)
    chain(c, 290, 24, 108, "#170f24")
    with c.shadow(INK, 8), c.rim(LAMP, 2, 1), c.at(290, 104, 1.4):
        bell(c)
    for x, y, size in ((176, 364, 1.2), (80, 350, 1.85)):
        with c.rim(EMBER, 2, 0), c.at(x, y, size):
            bell(c, CLAY)
    with c.at(274, 522, 1.5):
        apprentice(c, 0.2, windswept=False)
    with c.rim(EMBER, -1.5, -2):
        c.fill(
            "M540,490 H690 V514 Q650,516 650,540 L676,560 V614 H580 V560 L604,540 Q604,520 584,516 Q556,510 540,490Z",
            "#170f24",
        )
        c.line("M630,482 L690,466", "#170f24", 6)
        c.fill("M612,468 l18,-5 7,25 -18,3Z", "#170f24")
    motes(c, 470, 300, 80, LAMP, 110)
    rafters(c, EMBER)


def hut(c: Canvas) -> None:
    log_wall(c)
    night_window(c, 142, 310, 130, 170, "#24162a")
    plank_floor(c, 464, "#70402f", "#201228")
    with c.shadow(INK, 12, 0.7):
        masonry(
            c,
            "M320,476 V252 L372,226 L396,0 H564 L588,226 L640,252 V476Z",
            (320, 0, 640, 476),
            27,
            "#80646c",
            "#4c3c58",
        )
    c.fill(arch(480, 476, 200, 196), c.down(280, 476, "#170f24", "#6a2420"))
    c.glow(470, 410, 400, EMBER, 0.5)
    fire(c, 480, 462, 128)
    c.line("M426,468 L524,452 M440,452 L536,468", "#34181e", 13)
    chain(c, 480, 286, 322, "#170f24")
    c.ring(480, 346, 27, "#170f24", 2.6)
    with c.rim(LAMP, 0, 2):
        c.fill("M444,344 H516 L512,352 C532,402 428,402 448,352Z", "#1d1226")
    with c.rim(LAMP, 0, 2, 0.6):
        c.rect(304, 238, 352, 20, "#341c28")
    jug(c, 410, 238, 52, "#4c8490")
    jug(c, 456, 238, 34, "#c07c48")
    c.fill("M500,238 v-24 q32,-10 64,0 v24Z", "#e8b45c")
    c.fill("M526,238 v-23 l22,-4 v27Z", "#ffdc8c")
    candle(c, 346, 238, 28)
    with c.rim(LAMP, -1, 1, 0.6), c.at(612, 238, 0.62, flip=True):
        perched_jackdaw(c)
    for x, colour in ((236, "#6c7c48"), (276, "#9a6490"), (316, "#b09048")):
        c.line(f"M{x},30 v46", "#c49a68", 1.5)
        with c.at(x, 72, turn=180):
            for height in (62, 52, 44):
                tuft(c, 0, 0, height, colour)
    for step, colour in enumerate(("#7c2834", "#d09454", "#2c4c60", "#a03c38", "#d09454", "#7c2834")):
        c.oval(370, 538, 240 - step * 30, 44 - step * 6, colour)
    c.glow(470, 500, 240, LAMP, 0.55, 0.26)
    with c.at(244, 534, 1.66):
        apprentice(c, 0.25, windswept=False)
    c.glow(566, 552, 130, INK, 0.8, 0.14)
    with c.rim(LAMP, -2, -1), c.at(566, 552, 1.2, flip=True):
        resting_goat(c)
    c.line("M70,462 L58,530 M124,462 L136,530 M97,462 V520", "#24162a", 8)
    c.line("M60,458 H134", "#8c5438", 13)
    jug(c, 92, 452, 44, "#d8c0a0")
    steam(c, 92, 410, 70, FLAME)
    motes(c, 480, 380, 40, LAMP, 26)
    rafters(c, EMBER)


def library(c: Canvas) -> None:
    masonry(c, WALL, (0, 0, 720, 480), 28, "#28305c", "#1c2048")
    plank_floor(c, 470, "#343468", "#12122e")
    night_window(c, 360, 330, 170, 256, "#151634")
    icicles(c, (270, 338), (450, 338), 34, 18)
    for left in (24, 500):
        c.rect(left, 60, 196, 420, "#100e26")
        for shelf in range(146, 480, 82):
            books(c, left + 8, left + c.rng.choice((150, 190, 190)), shelf, 0.5 - shelf / 1400)
            c.rect(left, shelf, 196, 9, "#4c3448")
            icicles(c, (left + 100, shelf + 9), (left + 196, shelf + 9), 16, 6, "#8cacdc")
        c.line(f"M{left},480 V60 h196 V480", "#3a2a42", 10)
    c.line("M560,110 L600,500 M606,110 L650,500", "#74504c", 6)
    for rung in range(8):
        c.line(f"M{563 + rung * 4.7},{140 + rung * 46} h47", "#74504c", 5)
    with c.blur(4):
        c.fill("M280,170 H440 L560,580 H190Z", c.down(170, 580, "#b4d0ff", "#b4d0ff22"), 0.2)
    snow_cap(c, "230,478 340,466 490,478", 9, "#a8bce8")
    for x, length in ((236, 210), (262, 150), (478, 240)):
        rope(c, f"{x},30 {x + 2},{length / 2} {x},{length} {x - 2},{length + 90} {x + 7},{length + 130}", 5, "#c4a078")
        for stripe in range(6):
            c.line(f"M{x - stripe * 0.3},{length + stripe * 11} v4", "#e8dcd0" if stripe % 2 else "#c03438", 12)
    with c.rim(LAMP, 0, -2):
        c.fill("M300,440 H520 V456 H504 V550 H490 V474 H330 V550 H316 V456 H300Z", "#38202e")
    c.glow(420, 410, 220, "#ffab55", 0.5)
    c.fill("M324,440 L336,380 H452 L464,440Z", "#7c2834")
    c.fill("M330,434 L340,374 Q372,364 394,378 Q416,364 448,374 L458,434 Q420,426 394,437 Q368,426 330,434Z", "#ffe8b8")
    c.line("M394,378 V436", "#a87448", 1.5)
    for y in range(384, 426, 8):
        c.line(f"M402,{y + 2} q20,-7 42,-2", "#8c6448", 1.3)
    with c.at(364, 380, 0.4):
        bell(c)
    candle(c, 490, 438, 36)
    with c.at(206, 548, 1.5):
        apprentice(c, 0.45, windswept=False)
    for x, count in ((76, 7), (600, 4)):
        for level in range(count):
            with c.at(x + c.rng.uniform(-8, 8), 560 - level * 15, turn=c.rng.uniform(-2, 2)):
                c.rect(-40, -15, 80, 15, mix(c.rng.choice(BINDINGS), INK, 0.25))
                c.rect(-34, -12, 74, 9, "#a89ca4")
    motes(c, 370, 320, 80, "#dce8ff", 70)
    rafters(c, "#6f9cf0")
