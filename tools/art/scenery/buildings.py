"""Cottages, masonry, the shrine, the belfry and its bell."""

from tools.art.canvas import Canvas
from tools.art.colour import EMBER, FLAME, INK, LAMP, SNOW, mix
from tools.art.geometry import arch
from tools.art.scenery.ice import icicles
from tools.art.scenery.props import candle
from tools.art.scenery.weather import steam

BRONZE = ("#6a3a24", "#e0a050", "#ffe6a4", "#d08c3c", "#9a5a2a", "#4e2a22")


def window(c: Canvas, x: float, base: float, width: float, height: float) -> None:
    c.glow(x, base - height / 2, height * 1.9, "#ff9d45", 0.55)
    c.fill(arch(x, base, width, height), c.down(base - height, base, FLAME, LAMP))
    c.line(f"M{x},{base} v{-height} m{-width / 2},{height / 2} h{width}", "#5a2c30", width / 10)


def cottage(c: Canvas, wall: str, roof: str, winter: bool = True) -> None:
    """A timbered chalet about 130 units wide, standing on the origin."""
    timber = mix(wall, INK, 0.55)
    c.fill("M30,6 V-48 H84 V2Z", mix(wall, INK, 0.4))
    c.fill("M-38,6 V-48 L0,-88 L38,-48 V6Z", wall)
    c.line("M-37,-42 H37 M-37,-42 V4 M37,-42 V4 M-8,-42 V4 M-24,-42 L-14,-70 M24,-42 L14,-70", timber, 2)
    c.fill("M0,-96 L54,-90 Q76,-62 96,-42 Q94,-35 84,-37 Q70,-32 48,-37Z", mix(roof, "#5058b0", 0.25))
    c.rect(44, -104, 11, 24, timber)
    c.line("M44,-105 H55", roof, 5)
    c.line("M-46,-38 L0,-87 L46,-38", timber, 5)
    c.line("M-48,-43 Q-22,-66 0,-93 Q22,-66 48,-43", roof, 8)
    for x, base, width, height in ((-22, -12, 14, 19), (0, -50, 11, 16), (62, -10, 12, 16)):
        window(c, x, base, width, height)
    c.fill(arch(14, 4, 17, 32), timber)
    if not winter:
        return
    icicles(c, (50, -36), (92, -37), 13, 8, roof)
    steam(c, 50, -108, 84, roof, 0.4)
    c.fill("M-54,8 Q-36,-6 -10,2 Q20,6 44,0 Q76,-6 100,8 Q20,22 -54,8Z", c.down(-4, 16, roof, roof + "00"))
    c.glow(-16, 10, 50, LAMP, 0.5, 0.26)


def masonry(c: Canvas, outline: str, box: tuple[int, int, int, int], course: int, light: str, shade: str) -> None:
    """Fill `outline` with coursed stone; `box` is its left, top, right and bottom."""
    left, top, right, bottom = box
    c.fill(outline, c.across(left, right, light, shade))
    with c.clip(outline):
        for y in range(top, bottom, course):
            x = left - c.rng.uniform(0, course * 2)
            while x < right:
                width = course * c.rng.uniform(1.4, 2.5)
                tone = mix(light, SNOW, 0.3) if c.rng.random() < 0.45 else INK
                c.rect(x, y, width - course * 0.09, course * 0.91, tone, c.rng.uniform(0.04, 0.17))
                x += width


def bell(c: Canvas, metal: tuple[str, ...] = BRONZE, clapper: bool = False) -> None:
    """100 units tall, hanging from the origin."""
    body = "M0,10 C16,10 24,16 25,32 C27,62 30,76 46,92 L47,98 Q0,106 -47,98 L-46,92 C-30,76 -27,62 -25,32 C-24,16 -16,10 0,10Z"
    if clapper:
        c.disc(0, 106, 8, metal[3])
    c.ring(0, 5, 6.5, metal[3], 3.6)
    c.fill(body, c.across(-42, 42, *metal))
    with c.clip(body):
        for y in (26, 29, 74, 77, 90):
            c.line(f"M-50,{y - 3} Q0,{y + 7} 50,{y - 3}", metal[-1], 0.9, 0.6)
        for x in range(-36, 37, 8):
            c.fill(f"M{x},{82.5 - x * x / 500} l2,3 -2,3 -2,-3Z", metal[-1], 0.5)
    c.ring(0, 52, 5, metal[-1], 0.9, 0.7)
    for turn in range(0, 360, 30):
        with c.at(0, 52, turn=turn):
            c.line("M7.5,0 H11.5", metal[-1], 0.9, 0.7)


def belfry(c: Canvas, light: str, shade: str, snow: str = SNOW) -> None:
    """400 units tall and 100 wide, standing on the origin."""
    masonry(c, "M-58,14 L-46,-170 V-280 H46 V-170 L58,14Z", (-58, -280, 58, 14), 11, light, shade)
    c.fill(arch(0, -180, 72, 92), mix(light, SNOW, 0.2))
    c.fill(arch(0, -180, 62, 86), c.down(-266, -180, "#1d1738", "#5a3446", "#e0904c"))
    c.rect(-28, -250, 56, 5, "#2a1a26")
    with c.at(0, -248, 0.56):
        bell(c)
    c.glow(0, -205, 90, LAMP, 0.42)
    c.rect(-55, -180, 110, 9, shade)
    c.line("M-55,-181 H55", snow, 4)
    icicles(c, (-55, -172), (55, -172), 26, 14)
    c.fill("M-66,-276 Q-22,-308 0,-388 Q22,-308 66,-276Z", mix(shade, INK, 0.35))
    c.fill("M-66,-278 Q-22,-308 0,-388 Q5,-350 12,-330 Q2,-332 4,-308 Q-10,-312 -12,-290 Q-30,-294 -36,-280Z", snow)
    icicles(c, (-64, -277), (64, -277), 20, 16)
    c.line("M0,-386 V-406", LAMP, 1.8)
    c.disc(0, -398, 3.6, LAMP)
    c.fill(arch(0, -104, 9, 26) + arch(0, 6, 28, 52), mix(shade, INK, 0.7))
    c.glow(0, 2, 30, EMBER, 0.3)


def shrine(c: Canvas) -> None:
    masonry(c, "M-46,10 V-4 H-34 V-92 L0,-120 L34,-92 V-4 H46 V10Z", (-46, -120, 46, 10), 10, "#6c74a4", "#343c74")
    c.fill(arch(0, -14, 44, 74), c.down(-88, -14, "#6c3030", "#f09c48"))
    candle(c, -10, -16, 8)
    candle(c, 11, -16, 5)
    with c.at(0, -84, 0.3):
        bell(c, ("#2a1a26", "#8c5430", "#58302a", "#2a1a26"))
    c.line("M-52,-80 Q-22,-96 0,-122 Q22,-96 52,-80", "#8c2c38", 7)
    c.line("M-54,-86 Q-22,-102 0,-129 Q22,-102 54,-86", "#dce8fc", 8)
