"""The cover of "The Moth Who Ate Tuesday". The library shows only the top, so the moth and the title are there."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice_poses import SKIN, attentive, bare_head
from tools.art.characters.moth import CREAM, PLUM, SILVER, caterpillar, moth
from tools.art.colour import FLAME, INK, LAMP, SNOW, mix
from tools.art.geometry import points, taper
from tools.art.scenery.props import books, plank_floor
from tools.art.scenery.sky import cloud, orb, sparkle, stars
from tools.art.scenery.weather import motes

GOLD = "#e8d5a3"
TIMBER = "#2a1830"
BEAM = 606
FLOOR = 1010
WORDS = (
    (126, 726, -6, "FORSOOTH"),
    (612, 730, 5, "WIRELESS"),
    (208, 812, 5, "sorry"),
    (540, 816, -5, "PANTALOONS"),
    (270, 672, 4, "home"),
    (464, 668, -7, "enough"),
)


def cover(c: Canvas) -> None:
    c.wash(c.down(0, FLOOR, "#081c30", "#10384c", "#18304c", "#34244c", "#643c54"))
    stars(c, 370, 150)
    orb(c, 360, 190, 128, "#78d0d0", "#4c94a4")
    with c.shadow(INK, 9, 0.7), c.at(360, 196, 1.04):
        moth(c)
    for x in (110, 610):
        motes(c, x, 280, 36, SILVER, 36)
    _loft(c)
    _title(c)
    # The console writes its own prompt across the foot.
    c.wash(c.down(1110, 1260, INK + "00", INK))


def _title(c: Canvas) -> None:
    bites = ((154, 474, 9), (285, 508, 6), (408, 470, 7), (470, 514, 6), (582, 474, 12), (568, 486, 8))
    holes = "".join(f"M{x - r},{y} a{r},{r} 0 0 0 {2 * r},0 a{r},{r} 0 0 0 {-2 * r},0Z" for x, y, r in bites)
    with c.shadow(INK, 7, 0.9):
        c.text(360, 410, "The Moth Who Ate", "Spectral", 62, GOLD, "font-weight:500;font-style:italic")
        with c.clip(f"M0,0 H720 V600 H0Z {holes}"):
            paint = c.down(440, 540, "#ffffff", FLAME, "#e8bc6c")
            c.text(360, 532, "Tuesday", "Playfair Display", 132, paint, "font-weight:700")


def _loft(c: Canvas) -> None:
    for x in range(0, 720, 60):
        c.rect(x, BEAM, 2, FLOOR - BEAM, INK, 0.25)
    plank_floor(c, FLOOR, "#7c4c44", "#20142c")
    for left in (-10, 590):
        for shelf in (930, FLOOR):
            books(c, left, left + 150, shelf, 0.5)
            c.rect(left - 4, shelf, 150, 7, TIMBER)
    c.glow(360, 800, 340, "#ffab55", 0.55)
    c.line("".join(f"M{x},{BEAM} V{y}" for x, y, _, _ in WORDS), SILVER, 1.2, 0.7)
    for x, y, turn, word in WORDS:
        with c.shadow(INK, 4), c.at(x, y, turn=turn):
            half = len(word) * 6.6 + 12
            c.rect(-half, -17, half * 2, 34, mix(CREAM, PLUM, 0.12))
            c.text(0, 7, word, "Special Elite", 20, PLUM)
    c.line(f"M360,{BEAM} V720", SILVER, 2)
    with c.at(360, 796):
        _wrapped_day(c)
    with c.rim(LAMP, 0, 2, 0.6):
        c.rect(-10, BEAM - 12, 740, 28, TIMBER)
        c.line(f"M-10,{BEAM + 110} L70,{BEAM + 8} M730,{BEAM + 110} L650,{BEAM + 8}", TIMBER, 22)
    with c.at(270, 1084):
        _child_at_trapdoor(c)
    with c.at(500, 1086):
        _drawer(c)
    motes(c, 360, 850, 130, FLAME, 80)
    for glint in points("270,760 452,742 440,890 84,790"):
        sparkle(c, *glint, 8, FLAME)


def _wrapped_day(c: Canvas) -> None:
    parcel = "M0,-90 C50,-80 82,-36 80,12 C78,62 40,90 0,92 C-40,90 -78,62 -80,12 C-82,-36 -50,-80 0,-90Z"
    c.glow(0, 0, 170, FLAME, 0.6)
    with c.clip(parcel):
        c.rect(-90, -90, 180, 190, c.down(-90, 60, "#58a8e8", "#b4e4f4", "#fff0c8"))
        orb(c, 22, -26, 20, "#ffe08c", "#ffd04c")
        cloud(c, -32, -8, 80, "#ffffff", "#e4f0fc")
        c.fill("M-90,44 Q-40,10 10,42 T90,30 V100 H-90Z", "#8cc878")
        c.fill("M-90,74 Q10,36 90,66 V100 H-90Z", "#58a064")
        c.fill("M-34,54 V34 H-8 V54Z", CREAM)
        c.fill("M-39,35 L-21,18 L-3,35Z M-24,54 V42 h7 V54Z", "#c84c3c")
        for y, lean in ((-70, 22), (-46, -24), (-56, 8), (60, 24), (76, -26), (4, 40)):
            c.line(f"M-84,{y} Q0,{y + 22} 84,{y + lean}", SNOW, 1.6, 0.65)
    c.line(parcel, SNOW, 3, 0.85)


def _child_at_trapdoor(c: Canvas) -> None:
    c.fill("M-84,-40 L-104,-150 H40 L60,-40Z", c.down(-150, -40, "#5c3838", "#3a2232"))
    c.line("M-52,-42 L-70,-148 M-14,-42 L-32,-148 M24,-42 L6,-148", INK, 1.5, 0.4)
    c.fill("M-84,-40 H60 L80,16 H-110Z", c.down(-40, 16, "#c8783c", LAMP))
    jumper = "#2c8c94"
    c.fill("M-52,16 C-52,-30 -44,-62 -14,-62 C16,-62 24,-30 24,16Z", jumper)
    c.line("M-49,-8 H21 M-46,-28 H18", CREAM, 6, 0.85)
    c.fill(taper("6,-46 40,-62 58,-102", 13, 11, 9) + taper("-38,-46 -62,-20 -70,10", 13, 11, 9), jumper)
    c.oval(-70, 13, 12, 8, SKIN)
    with c.at(-14, -90, 3, -8):
        bare_head(c, attentive)
    c.glow(64, -136, 110, LAMP, 0.85)
    c.fill("M62,-164 A27,27 0 1 0 90,-128 A23,23 0 0 1 62,-164Z", "#fffbe8")
    c.disc(59, -106, 10, SKIN)
    c.line("M-112,20 H82", "#3a2232", 8)


def _drawer(c: Canvas) -> None:
    for x, size in ((-40, 0.9), (0, 1.2), (42, 0.75)):
        with c.at(x, -34, size, flip=True):
            caterpillar(c)
    with c.rim(LAMP, -1.5, -1.5, 0.7):
        c.rect(-66, -42, 140, 54, c.down(-42, 12, "#96603f", "#58302f"))
    c.rect(-18, -32, 44, 17, GOLD)
    c.text(4, -19, "P–R", "Special Elite", 13, PLUM)
    c.disc(4, -2, 5, LAMP)
