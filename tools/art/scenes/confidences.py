"""The quiet pages, on which somebody tells a secret."""

from tools.art.canvas import Canvas
from tools.art.characters.apprentice_poses import SKIN, attentive, bare_head, posed, relieved
from tools.art.characters.edda import edda
from tools.art.characters.goat import resting_goat
from tools.art.characters.jackdaw import perched_jackdaw
from tools.art.colour import EMBER, FLAME, INK, LAMP, SCARLET
from tools.art.geometry import Ribbon, arch, points, polyline, taper
from tools.art.scenery.buildings import BRONZE, bell, masonry, shrine
from tools.art.scenery.land import bank, boulder, mountains
from tools.art.scenery.props import books, candle, fire, jug, log_wall, plank_floor, rafters
from tools.art.scenery.sky import NIGHT, sky, stars
from tools.art.scenery.trees import pine, treeline
from tools.art.scenery.weather import motes, steam

GREEN_INK = "#14703c"


def fireside(c: Canvas) -> None:
    log_wall(c)
    plank_floor(c, 470, "#70402f", "#201228")
    with c.shadow(INK, 12, 0.7):
        masonry(c, "M170,484 V170 L220,140 V0 H480 V140 L530,170 V484Z", (170, 0, 530, 484), 32, "#70545c", "#44344c")
    c.fill(arch(346, 484, 240, 270), c.down(214, 484, "#170f24", "#7a2820"))
    with c.rim(LAMP, 0, 2, 0.6):
        c.rect(150, 150, 400, 22, "#341c28")
    jug(c, 410, 150, 62, "#4c8490")
    jug(c, 466, 150, 42, "#c07c48")
    with c.rim(LAMP, 1, 1, 0.7), c.at(250, 150, 0.85):
        perched_jackdaw(c)
    c.glow(346, 410, 420, EMBER, 0.5)
    fire(c, 340, 474, 170)
    c.line("M276,480 L394,462 M290,462 L406,480", "#34181e", 15)
    motes(c, 340, 310, 40, LAMP, 50)
    c.oval(360, 552, 290, 46, "#7c2834")
    c.oval(360, 552, 250, 36, "#a8583c")
    c.glow(350, 520, 240, LAMP, 0.6, 0.26)
    with c.shadow(INK, 8), c.at(530, 556, 1.16):
        edda(c)
    c.line("M160,470 L148,550 M220,470 L230,550", "#24162a", 9)
    c.line("M146,466 H234", "#8c5438", 14)
    with c.shadow(INK, 6), c.at(194, 414, 2.3, 6):
        limbs = ("-10,-20 -12,-2 8,6", "10,-20 20,-6 16,5"), ("0,16 18,20 19,40", "8,14 29,17 31,38")
        posed(c, attentive, *limbs, "-8,-26 -18,-14 -20,2 -24,14")
    with c.rim(LAMP, 2, -1), c.at(226, 584, 0.95):
        resting_goat(c)
    rafters(c, EMBER)


def confession(c: Canvas) -> None:
    sky(c, 300, NIGHT)
    stars(c, 220, 220)
    mountains(c, 130, 290, "#9cacdc", "#3c4888", "#5864a4")
    treeline(c, "-10,250 250,280 500,270 730,240", 56, "#202c68", "#485898")
    bank(c, "-10,292 300,290 520,276 730,282", "#8ca4d8", "#28347c", 240)
    pine(c, 50, 310, 270, "#101a48", "#8ca4d8")
    with c.at(590, 290, 1.25):
        shrine(c)
    c.oval(360, 490, 520, 176, c.down(314, 640, "#a8fce8", "#34c4c4", "#146890"))
    for x, y in points("20,364 100,346 180,334 260,326 350,322 440,326 530,334 620,346 700,364"):
        boulder(c, x, y, c.rng.uniform(38, 48), "#1a2858", "#b4dcec")
    c.line("M100,314 L166,300", BRONZE[3], 8)
    c.oval(174, 297, 17, 14, c.down(283, 311, *BRONZE[2:]))
    c.fill(taper("70,316 104,304 122,324 118,350", 6, 8, 8, 7), SCARLET)
    c.glow(360, 400, 380, "#50f0d8", 0.4, 0.5)
    for x, y, height in ((130, 480, 300), (370, 400, 300), (620, 500, 260)):
        steam(c, x, y, height, "#dcfff8", 0.32)
    for x, y in ((266, 468), (460, 476)):
        c.oval(x, y + 4, 76, 15, "#146890", 0.35)
        for reach in (88, 122):
            c.line(f"M{x - reach},{y} a{reach},{reach / 5} 0 1 0 {reach * 0.3},{-reach / 7}", "#e4fff8", 2, 0.6)
    with c.rim(FLAME, 2, -1, 0.6), c.at(266, 366, 5.2):
        shoulders = "M-4,8 V11.5 C-12,12 -15,14 -16,19 Q0,23 16,19 C15,14 12,12 4,11.5 V8Z"
        c.fill(shoulders, c.down(9, 22, "#d89068", SKIN, "#f0c090", "#58d4cc"))
        with c.at(0, 0, turn=7):
            for x in (-10, 10):
                c.oval(x, 3, 2, 2.6, SKIN)
            bare_head(c, relieved)
    with c.rim(FLAME, 1.2, -1.2, 0.7), c.at(466, 462, 1.55, flip=True):
        perched_jackdaw(c)
    c.fill("M384,436 Q460,452 536,436 C530,496 390,496 384,436Z", c.across(384, 536, *BRONZE))
    c.line("M384,436 Q460,452 536,436", BRONZE[2], 4)
    _bubble(c, 350, 210, 36)
    _bubble(c, 352, 284, 13)
    _bubble(c, 356, 326, 7)
    for x, y in points("10,600 110,630 620,632 712,596"):
        boulder(c, x, y, 76, "#142050", "#9cc4dc")
    motes(c, 380, 330, 110, "#c8fff0", 30)


def _bubble(c: Canvas, x: float, y: float, radius: float) -> None:
    with c.at(x, y, radius / 10):
        c.disc(0, 0, 10, c.gradient(-8, -8, 8, 8, "#ffc8f0", "#a8fce8"), 0.35)
        c.ring(0, 0, 10, "#e4fff8", 0.6)
        c.line("M-7,-2 Q-6,-6 -2,-7", "#ffffff", 1.2)


def logbook(c: Canvas) -> None:
    c.wash("#16142e")
    for shelf in (84, 176):
        books(c, 0, 740, shelf, 0.55)
        c.rect(0, shelf, 720, 10, "#38263c")
    plank_floor(c, 210, "#74443c", "#2a162a")
    c.glow(400, 300, 460, "#ffab55", 0.5)
    with c.shadow(INK, 10, 0.7), c.at(350, 356, turn=-3):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.fill("M-1,-150 H236 L268,190 H-1Z", "#7c2834")
                c.fill("M-1,-140 H228 L256,178 Q110,166 -1,184Z", "#c8a078")
                page = "M-0.5,-150 C60,-184 150,-166 220,-168 L246,164 C150,160 60,146 -0.5,178Z"
                c.fill(page, c.across(0, 240, "#d8b080", "#ffe8b8", "#fff0cc", "#ffecc0", "#f4d8a4"))
        c.fill("M-5,-148 H4 L12,220 l-9,-10 -9,10Z", SCARLET, 0.9)
        _entries(c)
    with c.at(636, 300, 1.9):
        c.oval(0, 2, 24, 6, BRONZE[3])
        candle(c, 0, 0, 13)
    with c.shadow(INK, 5), c.at(622, 520):
        _inkwell(c)
    with c.rim(LAMP, 1.4, -1, 0.8), c.at(150, 196, 1.35, 12):
        perched_jackdaw(c)
    motes(c, 560, 200, 70, FLAME, 30)


def _entries(c: Canvas) -> None:
    for x, y, words in (
        (-116, -108, "March 1st"),
        (-118, -66, "She said please."),
        (120, -108, "March 9th"),
        (124, 44, "Nobody ever said"),
        (126, 78, "a bell must be"),
        (128, 112, "rung hard."),
    ):
        c.text(x, y, words, "Spectral", 27, GREEN_INK, "font-weight:500;font-style:italic")
    c.line("M70,122 Q130,116 186,122", GREEN_INK, 2)
    for left, baseline in points("-200,-32 -202,-6 38,-74 38,-48 38,-22 38,4"):
        scrawl = "".join(
            f"q3,{-c.rng.choice((6, 7, 17))} 5,0 t4,0 " if c.rng.random() < 0.8 else "m9,0 " for _ in range(18)
        )
        c.line(f"M{left},{baseline} {scrawl}", GREEN_INK, 1.4, 0.75)
    with c.at(-122, 20, 1.05):
        bell(c, (GREEN_INK, "#9cc890", "#dce8b8", "#7cb47c", "#4c9460", GREEN_INK), clapper=True)


def _inkwell(c: Canvas) -> None:
    quill = Ribbon(points("0,-56 8,-100 26,-150 54,-190"), (1, 3, 15, 13, 0))
    c.fill(quill.band(), "#f4ecf0")
    c.fill(quill.band(0, 1), "#c4b8d0")
    c.line(polyline(quill.centre), "#8c7c9c", 1.4)
    c.fill(
        "M-14,-62 H14 V-50 Q38,-46 38,-24 V0 Q0,10 -38,0 V-24 Q-38,-46 -14,-50Z",
        c.across(-38, 38, "#0c4428", "#2cac60", GREEN_INK),
    )
    c.line("M-15,-62 H15", "#9ce0b4", 5)
    c.line("M-28,-10 V-26 Q-27,-37 -16,-41", "#d4ffe4", 3, 0.7)
