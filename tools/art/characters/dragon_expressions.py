"""The dragon's expressions, as measurements that her head is drawn from."""

from dataclasses import dataclass

from tools.art.geometry import Point


@dataclass(frozen=True)
class Eye:
    """Measured from the pupil. The lash and the brow are knots that start at the end nearer her snout."""

    # A shut eye has no opening.
    opening: str
    lash: str
    brow: str
    # A dark brow shows her mood even on a small display.
    bold: bool = True
    pupil: float = 8
    # The scale of a round iris on white. Without one, amber fills the eye and the pupil is a slit.
    iris: float | None = None
    gaze: Point = (0, 0)
    weeping: bool = False


@dataclass(frozen=True)
class Expression:
    eye: Eye
    # The path from the middle of her lip to its corner.
    mouth: str
    # The degrees by which her jaw drops, and by which her frill sinks.
    gape: float = 0
    droop: float = 0
    fangs: bool = False
    puffed: bool = False
    # The colour of her cheek and frill.
    flush: str | None = None


RAGE = "#f0403c"
BLUSH = "#ff8cac"

LEVEL = "C-40,38 -14,42 6,34"
AGAPE = f"{LEVEL} Q16,38 18,54"
FROWN = "C-44,36 -26,30 -10,36 Q2,41 7,54"

GLARE = Eye(
    "M-21,7 L25,-14 C26,8 2,19 -21,7Z", "-26,9 -8,1 10,-7 30,-16", "-34,8 -14,-5 10,-18 40,-30", pupil=6, gaze=(1, 4)
)
ROUND = "M-20,-3 a20,21 0 0 1 40,0 a20,21 0 0 1 -40,0Z"

WATCHFUL = Expression(
    Eye(
        "M-20,5 C-14,-14 8,-17 24,-8 C16,9 -4,13 -20,5Z",
        "-26,9 -13,-8 6,-14 32,-8",
        "-34,-4 -16,-20 10,-25 48,-22",
        bold=False,
    ),
    f"{LEVEL} Q14,31 18,25",
)
CROSS = Expression(
    Eye("M-21,1 L25,-8 C20,14 -8,18 -21,1Z", "-27,2 -8,-2 10,-5 31,-9", "-32,0 -12,-9 12,-16 40,-22", gaze=(-4, 4)),
    FROWN,
)
FURIOUS = Expression(GLARE, AGAPE, gape=9, droop=-16, fangs=True, flush=RAGE)
ROARING = Expression(GLARE, AGAPE, gape=36, droop=-24, fangs=True, flush=RAGE)
BLOWING = Expression(Eye("", "-22,0 -6,-1 10,-5 26,-13", "-30,-6 -12,-14 10,-22 36,-27"), "", droop=-10, puffed=True)
WEARY = Expression(
    Eye(
        "M-21,1 Q2,-1 23,4 C14,18 -12,17 -21,1Z",
        "-26,0 -8,0 10,1 29,6",
        "-24,-24 -6,-20 14,-15 36,-4",
        iris=0.9,
        gaze=(-4, 5),
    ),
    AGAPE,
    gape=10,
    droop=34,
)
LISTENING = Expression(
    Eye(
        "M-21,5 C-22,-22 14,-24 24,0 C16,17 -12,18 -21,5Z",
        "-23,4 -13,-13 8,-15 29,3",
        "-22,-31 -8,-29 12,-25 32,-11",
        pupil=9.5,
        iris=1,
        gaze=(-4, 1),
    ),
    "C-50,38 -36,39 -18,38",
    droop=-8,
)
SORROWFUL = Expression(
    Eye(
        "M-19,7 C-21,-6 -16,-15 -9,-17 Q8,-8 24,3 C14,15 -8,16 -19,7Z",
        "-18,-17 -6,-15 10,-6 29,6",
        "-14,-35 -4,-25 14,-13 38,4",
        pupil=10,
        iris=1,
        gaze=(-3, 3),
        weeping=True,
    ),
    FROWN,
    droop=40,
)
STUNNED = Expression(
    Eye(ROUND, "-21,-4 -12,-20 8,-23 22,-8", "-24,-28 -12,-38 8,-39 26,-27", iris=0.52, gaze=(-3, -1)),
    AGAPE,
    gape=20,
    droop=-20,
)
GENTLE = Expression(
    Eye(
        "M-20,7 C-20,-20 18,-22 22,5 Q0,1 -20,7Z",
        "-22,6 -12,-11 8,-13 27,6",
        "-24,-22 -10,-27 10,-25 30,-14",
        pupil=10,
        iris=1,
        gaze=(-4, -1),
    ),
    "C-44,42 -14,50 6,38 Q16,31 19,20",
    droop=14,
    flush=BLUSH,
)
