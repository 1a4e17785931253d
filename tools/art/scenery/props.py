"""Things found indoors."""

from tools.art.canvas import Canvas
from tools.art.colour import EMBER, FLAME, INK, LAMP, mix
from tools.art.geometry import arch, points, polyline, spline
from tools.art.scenery.land import peak
from tools.art.scenery.trees import treeline

BINDINGS = ("#8c3440", "#2f6470", "#b07c40", "#463c7c", "#5c3a30", "#53684a")


def fire(c: Canvas, x: float, y: float, height: float) -> None:
    c.glow(x, y - height * 0.3, height * 1.7, EMBER, 0.85)
    tongues = (
        "M-30,0 C-52,-16 -38,-36 -40,-54 Q-26,-46 -24,-34 C-26,-60 2,-70 -2,-100 C20,-82 22,-62 18,-46 "
        "Q30,-52 30,-68 C48,-42 52,-14 30,0Z"
    )
    for share, colour in ((1, "#f4602a"), (0.76, "#ffa53c"), (0.48, FLAME)):
        with c.at(x, y, height * share / 100, flip=share == 0.76):
            c.fill(tongues, colour)


def candle(c: Canvas, x: float, y: float, height: float) -> None:
    c.glow(x, y - height - 8, 90, "#ffab55", 0.6)
    c.rect(x - 4, y - height, 8, height, "#ffe6b8")
    c.fill(f"M{x},{y - height - 19} q10,16 0,18 q-9,-2 0,-18Z", "#fffbe8")
    c.line(f"M{x - 10},{y} h20", "#b87a36", 4)


def rope(c: Canvas, knots: str, width: float, colour: str) -> None:
    line = spline(points(knots), 18)
    c.line(polyline(line), colour, width)
    for x, y in line:
        c.line(f"M{x - width * 0.4},{y + 2} l{width * 0.8},-4", mix(colour, INK, 0.5), 1)


def chain(c: Canvas, x: float, top: int, bottom: int, colour: str) -> None:
    for y in range(top, bottom, 16):
        c.ring(x, y, 4.6, colour, 2.2)
        c.line(f"M{x},{y + 3} v10", colour, 3)


def books(c: Canvas, left: float, right: float, shelf: float, gloom: float) -> None:
    x = left
    while x < right - 18:
        width, height = c.rng.uniform(9, 18), c.rng.uniform(40, 62)
        leaning = c.rng.random() < 0.12 and x < right - 40
        with c.at(x, shelf, turn=14 if leaning else 0):
            c.rect(0, -height, width - 1, height, mix(c.rng.choice(BINDINGS), INK, gloom))
            for y in (7, height - 12, height - 8):
                c.rect(1, -y, width - 3, 1.4, LAMP, 0.7 - gloom * 0.6)
        x += width + (13 if leaning else 0)


def jug(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    with c.at(x, y, height / 40):
        c.ring(11, -23, 7, colour, 2.6)
        c.fill("M-8,0 C-20,-16 -10,-26 -6,-31 L-9,-40 H8 L6,-31 C10,-26 20,-16 8,0Z", colour)
        c.line("M-12,-16 H12", FLAME, 2, 0.4)


def plank_floor(c: Canvas, top: float, light: str, shade: str) -> None:
    c.rect(0, top, c.width, c.height - top, c.down(top, c.height, light, shade))
    for board in range(-8, 9):
        c.line(f"M{360 + board * 48},{top} L{360 + board * 100},{c.height}", INK, 1.5, 0.35)
    c.rect(0, top - 4, c.width, 7, INK, 0.5)


def night_window(c: Canvas, x: float, base: float, width: float, height: float, frame: str) -> None:
    opening = arch(x, base, width, height)
    c.glow(x, base - height / 2, height, "#6f9cf0", 0.4)
    with c.clip(opening):
        c.wash(c.down(base - height, base, "#1b2a70", "#5d7cc8", "#b4c8f4"))
        c.disc(x - width * 0.22, base - height * 0.74, width * 0.1, "#eef2fb")
        peak(c, x + width * 0.16, base - height * 0.6, width * 0.7, base, "#eef4ff", "#6c7cc0", "#94a8e0")
        treeline(c, f"{x - width},{base - 22} {x},{base} {x + width},{base - 16}", 40, "#263478", "#263478")
    c.line(opening, frame, 10)
    c.line(f"M{x},{base} v{-height} M{x - width / 2},{base - height * 0.55} h{width}", frame, 4)
    c.line(f"M{x - width / 2 - 10},{base + 5} h{width + 20}", mix(frame, "#b4c8f4", 0.3), 8)


def rafters(c: Canvas, edge: str) -> None:
    with c.rim(edge, 0, 2, 0.6):
        c.fill("M-9,-9 H729 V630 H706 V34 H14 V630 H-9Z", "#21142a")
        c.line("M4,130 Q24,44 120,22 M716,130 Q696,44 600,22", "#21142a", 20)


def log_wall(c: Canvas) -> None:
    for y in range(0, 480, 40):
        c.rect(0, y, 720, 40, c.down(y, y + 40, "#5c3838", "#4a2c34", "#24162a"))
