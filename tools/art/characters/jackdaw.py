"""The jackdaw: black cap, silver nape and a pale eye. Faces right."""

from tools.art.canvas import Canvas
from tools.art.colour import INK
from tools.art.geometry import taper


def perched_jackdaw(c: Canvas) -> None:
    """100 units tall, feet at the origin."""
    c.line("M-6,-26 L-9,-13 L-4,-1 M-11,0 H6 M8,-26 L6,-13 L11,-1 M4,0 H21", INK, 2.2)
    c.fill("M-26,-42 L-76,-8 Q-74,-3 -69,-4 Q-67,0 -61,-2 L-14,-26Z", "#11152f")
    body = (
        "M41,-90 C36,-102 14,-104 7,-90 C3,-82 1,-76 -7,-69 C-22,-58 -32,-44 -38,-28 C-28,-26 -18,-24 -12,-21 "
        "L-7,-15 L-2,-20 L3,-20 L7,-15 L11,-22 C30,-30 39,-50 36,-68 C35,-74 38,-78 42,-81Z"
    )
    c.fill(body, c.gradient(30, -70, -10, -20, "#2e3458", "#12152f"))
    with c.clip(body):
        nape = "M16,-104 C15,-92 22,-88 25,-83 Q30,-76 30,-66 l-4,-3 -1,6 -5,-5 -3,5 -3,-6 -5,3 -1,-6 -5,2 L-8,-76Z"
        c.fill(nape, c.gradient(6, -92, 28, -62, "#c3c9e0", "#7f87ae", "#464c78"))
        c.fill("M14,-104 C16,-92 24,-90 27,-82 Q32,-76 33,-68 L50,-70 V-104Z", "#0d1028")
    c.fill("M39,-91 Q50,-90 58,-83 Q48,-80 39,-80Z", "#1c2040")
    c.line("M40,-84.5 L55,-83.4", "#7f87ae", 0.6)
    wing = "M14,-62 C4,-74 -14,-64 -26,-50 L-58,-19 C-30,-24 -4,-30 8,-42 Q18,-52 14,-62Z"
    c.fill(wing, c.gradient(8, -68, -30, -22, "#3d4a8c", "#1a2150", "#0d1028"))
    for feather in range(5):
        x, y = -12 + feather * 4, -53 + feather * 3
        c.line(f"M{x},{y} q-10,12 {-36 + feather * 3},{29 - feather * 4}", "#5868b4", 0.7, 0.8)
    c.line("M-12,-58 q0,6 6,3 q0,7 6,3 q1,6 7,2 M-3,-63 q0,5 5,2 q1,6 6,2", "#6f80cc", 0.7, 0.8)
    c.disc(32, -89, 3.1, "#eaf6ff")
    c.disc(32.4, -89, 1.45, INK)


def flying_jackdaw(c: Canvas, colour: str = "#10132e") -> None:
    """About 100 units long, centred on the origin."""
    c.fill("M14,-4 Q26,-24 16,-46 l-3,8 -5,-9 -1,11 -6,-6 1,11 Q-2,-14 0,0Z", colour)
    c.fill("M16,-4 Q10,-22 2,-32 L-20,-26 Q-10,-14 -10,2Z", colour)
    for tip in ("-18,-62", "-30,-58", "-38,-50", "-41,-40", "-38,-30", "-30,-20"):
        c.fill(taper(f"6,-16 -6,-28 {tip}", 5, 6, 4, 0.6), colour)
    c.fill("M50,-2 L39,-6 C34,-14 24,-12 18,-7 Q-2,-6 -20,2 L-48,2 Q-50,12 -43,18 L-18,9 Q14,18 32,4 L39,1Z", colour)
    c.fill("M28,-11 Q22,-11 17,-6 Q22,0 27,1 Q26,-5 28,-11Z", "#9aa2c6")
    c.disc(34, -5, 1.6, "#eaf6ff")
