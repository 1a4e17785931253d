"""The Toll Knight: empty armour, seen from the front. The origin is at its throat; its feet are 620 below."""

from tools.art.canvas import Canvas
from tools.art.colour import FROST, INK, SNOW
from tools.art.geometry import points, taper
from tools.art.scenery.ice import icicles

GHOST_LIGHT = "#6ff0ff"
BRASS = "#c79a58"
LIT_STEEL = ("#d3e4f8", "#7c96c6", "#35457c")
SHADED_STEEL = ("#7188bc", "#3b4c84", "#1a2150")


def knight(c: Canvas) -> None:
    cape = "M-120,30 C-190,150 -200,380 -262,560 l44,-30 8,62 40,-44 20,60 H160 l26,-52 34,40 8,-66 52,26"
    c.fill(cape + " C210,380 190,150 120,30Z", c.down(0, 600, "#5a2450", "#2a1840", "#151433"))
    c.fill(taper("10,-168 40,-212 100,-206 146,-160 200,-146", 7, 22, 20, 9, 0), "#8a3460")
    c.fill(taper("10,-168 44,-194 90,-172 118,-126 156,-106", 5, 15, 13, 6, 0), "#58244e")
    c.fill(taper("8,-176 38,-226 100,-222 140,-180", 0, 6, 4, 0), SNOW, 0.9)
    # Mirrored halves in two tones give the armour a ridge down the middle, lit from the left.
    for part in (_leg, _torso, _arm, _helm):
        if part is _arm:
            _sword(c)
        for flip, steel in ((True, LIT_STEEL), (False, SHADED_STEEL)):
            with c.at(0, 0, flip=flip):
                part(c, steel)
    c.disc(0, 158, 17, BRASS)
    c.disc(0, 158, 9, GHOST_LIGHT)
    c.glow(0, -88, 120, GHOST_LIGHT, 0.5, 0.4)
    c.glow(0, -2, 70, GHOST_LIGHT, 0.6, 0.3)


def _plate(c: Canvas, path: str, top: float, bottom: float, steel: tuple[str, ...]) -> None:
    c.line(path, "#10153a", 2.5, 0.8)
    c.fill(path, c.down(top, bottom, *steel))
    with c.clip(path):
        c.line(path, FROST, 4, 0.35)
        for _ in range(90):
            y = top + (bottom - top) * c.rng.random() ** 2.5
            c.disc(c.rng.uniform(0, 190), y, c.rng.uniform(0.5, 1.7), SNOW, 0.55)


def _leg(c: Canvas, steel: tuple[str, ...]) -> None:
    _plate(c, "M28,470 H88 Q92,530 80,586 Q108,600 114,622 H32 Q40,560 28,470Z", 440, 640, steel)
    _plate(c, "M14,330 H96 Q100,400 88,460 H28Z", 300, 470, steel)
    _plate(c, "M24,456 Q58,424 102,452 Q92,484 58,498 Q30,484 24,456Z", 430, 500, steel)


def _torso(c: Canvas, steel: tuple[str, ...]) -> None:
    for y, reach in ((312, 108), (280, 98), (248, 88)):
        _plate(c, f"M0,{y} L{reach - 14},{y - 16} L{reach},{y + 30} Q50,{y + 52} 0,{y + 52}Z", y, y + 70, steel)
    _plate(c, "M0,14 L92,26 C116,90 104,180 72,240 L0,262Z", 10, 250, steel)
    c.line("M14,150 Q24,100 66,66 M22,170 Q44,116 84,96", FROST, 1.6, 0.5)
    _plate(c, "M0,14 Q40,14 56,-4 L84,26 Q54,62 0,74Z", -10, 90, steel)
    c.line("M0,66 Q50,55 76,25", BRASS, 3)
    c.fill("M0,-20 Q52,-20 56,-4 Q40,16 0,16Z", INK)


def _sword(c: Canvas) -> None:
    c.fill("M0,262 H-19 L-15,580 L0,626Z", "#e2f4ff")
    c.fill("M0,262 H19 L15,580 L0,626Z", "#7fa8d8")
    c.rect(-8, 166, 16, 92, "#2a1840")
    c.fill("M0,246 Q50,254 88,240 L96,262 Q40,266 0,280 Q-40,266 -96,262 L-88,240 Q-50,254 0,246Z", BRASS)
    icicles(c, (-88, 261), (88, 261), 34, 14)


def _arm(c: Canvas, steel: tuple[str, ...]) -> None:
    _plate(c, "M104,100 L164,96 L172,196 L118,200Z", 60, 210, steel)
    _plate(c, "M150,180 L156,230 L62,228 L62,184Z", 170, 240, steel)
    _plate(c, "M128,196 Q146,168 192,172 Q186,226 152,238 Q128,226 128,196Z", 165, 245, steel)
    _plate(c, "M92,170 Q100,206 88,240 L48,224 L26,228 V178 L50,182Z", 165, 245, steel)
    for y in (215, 202, 189, 176):
        _plate(c, f"M34,{y} H8 a6,6 0 0 0 0,13 H34Z", y - 4, y + 22, steel)
    for drop in (52, 26):
        _plate(
            c, f"M96,{drop + 30} L172,{drop + 20} L182,{drop + 66} Q136,{drop + 82} 102,{drop + 60}Z", 60, 160, steel
        )
    _plate(c, "M70,20 C110,-18 176,4 188,84 Q140,100 92,76 Q74,52 70,20Z", -6, 104, steel)
    c.line("M94,69 Q140,92 184,78", BRASS, 3)
    c.fill("M68,20 C108,-28 172,-4 184,52 Q172,34 160,36 Q150,18 132,22 Q110,6 92,22 Q80,16 68,20Z", SNOW)
    icicles(c, (104, 82), (187, 86), 52, 9)


def _helm(c: Canvas, steel: tuple[str, ...]) -> None:
    # The helm floats clear of the collar, to show that nobody is inside.
    _plate(c, "M0,-176 C38,-172 60,-146 62,-108 L60,-44 Q44,-22 0,-10Z", -176, -10, steel)
    _plate(c, "M0,-74 L66,-90 Q66,-62 54,-44 L0,-18Z", -95, -5, steel)
    _plate(c, "M0,-118 L63,-122 L67,-102 L0,-94Z", -130, -80, steel)
    c.fill("M0,-95 L60,-103 L58,-88 L0,-76Z", INK)
    c.glow(27, -90, 32, GHOST_LIGHT, 0.9, 0.55)
    c.fill("M12,-86 Q26,-97 45,-95 Q32,-83 12,-86Z", "#efffff")
    c.line("M0,-172 V-118 L62,-121", BRASS, 3.5)
    for x, y in points("14,-62 26,-65 38,-68 50,-71"):
        c.line(f"M{x},{y} v{26 - x * 0.3}", INK, 3.6)
    c.fill("M0,-182 C34,-178 54,-160 60,-134 Q48,-150 38,-148 Q26,-164 12,-158 L0,-162Z", SNOW)
    icicles(c, (22, -22), (60, -47), 26, 5)
