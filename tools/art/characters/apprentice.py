"""The bell-founder's apprentice: 100 units tall, facing right, feet at the origin."""

from tools.art.canvas import Canvas
from tools.art.colour import EMBER, FLAME, INK, LAMP, SCARLET
from tools.art.geometry import taper


def lantern(c: Canvas) -> None:
    """100 units tall, standing on the origin."""
    iron = "#2a1a26"
    glass = "M-17,-66 C-27,-50 -26,-26 -18,-10 H18 C26,-26 27,-50 17,-66Z"
    c.fill(glass, c.down(-66, -10, "#f79a3e", LAMP, "#ffdf94"))
    c.glow(0, -36, 30, "#ffffff", 0.75)
    c.rect(-5, -25, 10, 15, "#fff8e2")
    c.fill("M1,-54 C2,-44 8,-40 6,-32 C4,-25 -5,-25 -6,-32 C-7,-40 -1,-44 1,-54Z", "#ffffff")
    c.line(glass + "M-9,-66 C-15,-50 -15,-26 -10,-10 M9,-66 C15,-50 15,-26 10,-10", iron, 2)
    c.fill("M-25,-63 Q-22,-69 -9,-77 V-84 Q0,-89 9,-84 V-77 Q22,-69 25,-63Z M-20,-12 H20 L25,0 H-25Z", iron)
    c.line("M-22,-64 H22 M-19,-11 H19", EMBER, 1.2)
    for x in (-5, 0, 5):
        c.disc(x, -79, 1.3, LAMP)
    c.ring(0, -95, 9, iron, 2.4)


def apprentice(c: Canvas, halo: float = 0.6, windswept: bool = True) -> None:
    c.glow(34, 0, 90, LAMP, halo, 0.2)
    c.glow(34, -44, 95, "#ffab55", halo)
    c.fill("M10,0 L-14,-2 L-62,3 Q-30,8 10,2Z", INK, 0.28)
    with c.rim(LAMP, 1.1, -0.2):
        c.fill(taper("-5,-30 -8,-17 -15,-7", 4.4, 3.2, 2.8) + taper("4,-30 9,-17 9,-4", 4.4, 3.4, 2.8), "#171430")
        c.fill("M-15,-14 L-8,-9 L-13,-4 Q-8,-3 -8,0 H-14 L-21,-6Z M5,-12 H13 V-5 Q20,-4 20,0 H5Z", "#33202c")
        cloak = "M-7,-73 C-16,-62 -19,-42 -33,-28 Q-26,-22 -18,-23 C-6,-19 6,-21 16,-26 C14,-42 14,-60 8,-73Z"
        c.fill(cloak, c.across(-20, 18, "#171a42", "#262a5c", "#6c4a62"))
        c.fill("M-2,-58 Q-6,-38 -14,-22 L-8,-21 Q-3,-38 -2,-58Z M6,-52 Q6,-36 3,-21 L7,-22Z", INK, 0.5)
        _pack(c)
        c.fill("M-2,-69 C8,-72 14,-63 28,-65 L29,-56 C16,-51 2,-54 -2,-69Z", c.across(0, 30, "#2a2c60", "#8a5a62"))
        c.disc(32, -61, 3.6, "#e9a072")
        hood = "M-10,-71 C-15,-78 -13,-87 -24,-93 C-12,-104 11,-103 17,-88 C13,-84 14,-77 10,-71Z"
        c.fill(hood, c.across(-16, 16, "#1a1d48", "#2c3068", "#58436a"))
    c.fill("M14,-90 C3,-92 -2,-80 4,-73 H11Z", INK)
    c.fill("M13.5,-88 L14,-83.5 L16,-80.5 L14,-79.5 Q13,-73 7,-74 Q2,-78 5,-83 Q10,-84 13.5,-88Z", "#ffc890")
    c.oval(10.8, -82, 0.9, 1.3, INK)
    if windswept:
        c.fill(taper("-6,-73 -20,-80 -34,-76 -46,-80 -57,-87", 2.6, 3.4, 3.8, 0.6), SCARLET)
        c.fill(taper("-6,-72 -20,-74 -33,-68 -47,-70", 2, 3, 3, 0.5), "#ae2230")
    else:
        c.fill(taper("-7,-72 -12,-60 -13,-44", 2.4, 3, 3.2), "#ae2230")
        c.fill(taper("-4,-72 -6,-56 -5,-46 -8,-34", 2.6, 3, 3.6), SCARLET)
    c.fill("M-11,-77 Q0,-72 12,-75 Q15,-70 11,-67 Q-2,-64 -12,-70Z", SCARLET)
    with c.at(34, -34, 0.26):
        lantern(c)
    c.glow(34, -44, 20, FLAME, 0.65)


def _pack(c: Canvas) -> None:
    # The new clapper pokes out of the side.
    c.line("M-21,-50 L-36,-60", "#b87a36", 2.8)
    c.oval(-37, -60.5, 4.4, 3.8, "#dca048")
    c.fill("M-9,-69 C-16,-75 -28,-71 -30,-61 L-31,-47 C-29,-40 -16,-40 -10,-45Z", "#573538")
    c.fill("M-9,-69 C-16,-75 -29,-71 -31,-58 Q-20,-54 -10,-59Z", "#7a4c40")
    c.line("M-21,-58 v9", "#dca048", 1.3)
