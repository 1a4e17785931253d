"""Edda the goatherd, seated and leaning in to the left: 300 units tall, her feet level with the origin."""

from tools.art.canvas import Canvas
from tools.art.colour import EMBER, INK, LAMP
from tools.art.geometry import taper

SKIN = "#f4b888"
WRINKLE = "#b87458"
HAIR = "#e4dce8"


def edda(c: Canvas) -> None:
    c.line("M20,-70 L12,0 M66,-70 L78,0", "#24162a", 9)
    c.fill("M-70,-16 h26 V0 H-88 Q-88,-12 -70,-16Z M-34,-16 h26 V2 H-52 Q-52,-12 -34,-16Z", "#24162a")
    with c.rim(LAMP, -2, -0.5, 0.8):
        skirt = "M50,-140 C90,-110 84,-66 50,-60 L24,-12 Q-30,-2 -78,-14 C-72,-50 -84,-100 -50,-112 L-16,-130Z"
        c.fill(skirt, c.across(-80, 80, "#8c3c40", "#42203c"))
        c.fill("M-18,-128 L-52,-110 C-78,-98 -68,-60 -72,-36 Q-44,-26 -18,-36 Q-22,-86 12,-112Z", "#e8c8a0")
        c.line("M-66,-48 Q-44,-40 -22,-48", "#3c8058", 3)
        shawl = "M-40,-204 C0,-232 62,-200 70,-124 L36,-96 Q-10,-112 -36,-140Z"
        c.fill(shawl, c.across(-40, 70, "#5c9c68", "#24504c"))
        with c.clip(shawl):
            c.line("M-40,-156 Q-8,-124 36,-110 L72,-140", "#f0d090", 3, 0.8)
        c.line("M-84,-122 L-176,-44 l-2,-14", "#1d1226", 4.5)
        c.fill(taper("18,-180 -8,-138 -70,-132", 17, 14, 10), c.across(-70, 30, "#a84c44", "#642c40"))
        c.oval(-79, -129, 13, 10.5, SKIN)
    c.glow(-176, -46, 22, EMBER)
    with c.at(-38, -228, 1.08, -8):
        _head(c)
    # She shields her mouth, since this is a secret.
    c.fill(taper("-30,-160 -62,-162 -80,-190", 12, 11, 8), "#a84c44")
    c.fill(taper("-79,-186 -88,-202 -88,-222", 7, 9, 7, 3) + taper("-80,-194 -72,-204", 4, 3), SKIN)


def _head(c: Canvas) -> None:
    c.disc(30, -36, 17, "#bcb0c8")
    c.line("M12,-56 L52,-24", "#8c5438", 3)
    c.oval(4, -8, 37, 35, HAIR)
    c.oval(-4, 4, 30, 32, c.across(-34, 26, "#ffd4a0", SKIN, "#d08c70"))
    c.fill("M-33,-10 C-30,-46 34,-46 36,2 Q10,-2 -10,-24 Q-18,-12 -33,-10Z", HAIR)
    c.line("M-6,-30 Q10,-12 32,-8 M2,-35 Q18,-24 34,-19", "#a89cb8", 1.1)
    c.oval(26, 8, 5.5, 8, SKIN)
    for x in (-22, 2):
        c.oval(x, 1, 2.4, 3, INK)
        c.ring(x, 1, 8.5, "#8c5430", 1.3)
        c.line(f"M{x - 6},-11 q6,-4 12,0", "#ffffff", 2.4)
    c.glow(6, 16, 13, "#f0605c", 0.7)
    c.fill("M-12,2 Q-24,14 -19,16 Q-12,19 -7,14Z", "#e89c74")
    c.line("M-20,23 Q-10,29 0,22", "#7c2834", 1.8)
    c.line("M13,0 l5,-2 M13,4 l5,2 M3,18 q3,4 1,8", WRINKLE, 1)
