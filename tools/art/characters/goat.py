"""One of Edda's goats, asleep: 110 units tall, facing right, lying on the origin."""

from tools.art.canvas import Canvas
from tools.art.geometry import taper
from tools.art.scenery.buildings import bell


def resting_goat(c: Canvas) -> None:
    c.fill(taper("50,-86 42,-106 24,-112 10,-100", 5, 4, 0), "#7c5444")
    body = (
        "M-62,0 C-76,-14 -72,-36 -62,-44 L-74,-60 Q-60,-60 -52,-49 C-30,-56 -4,-48 16,-52 Q30,-62 36,-80 "
        "C42,-94 58,-92 64,-82 L80,-64 Q80,-55 70,-56 L68,-38 L60,-56 L55,-58 Q56,-34 50,-18 Q70,-14 68,0Z"
    )
    c.fill(body, c.gradient(60, -70, -40, 10, "#fff0d4", "#d8b098", "#7c5868"))
    c.fill(taper("44,-82 30,-76 18,-66", 3, 6, 0), "#a87868")
    c.line("M54,-76 q4,3 7,0 M76,-63 l2,1", "#34181e", 1.5)
    c.line("M-44,-34 Q-14,-36 -16,-10 H2 M24,-10 H52", "#7c5868", 1.6)
    c.line("M31,-60 Q42,-48 54,-48", "#b02c30", 4)
    with c.at(53, -48, 0.16):
        bell(c)
