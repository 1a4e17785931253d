"""The arms of a wooden signpost."""

from tools.art.canvas import Canvas
from tools.art.colour import INK
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import snow_cap


def signpost_arm(c: Canvas, words: str, flip: bool, length: int = 156) -> None:
    """Nailed on near the origin, it points right unless it is flipped."""
    with c.shadow(INK, 3), c.at(0, 0, flip=flip):
        board = f"M-56,-25 H{length} L{length + 34},0 L{length},25 H-56 l8,-16 -8,-6 6,-10Z"
        c.fill(board, c.down(-25, 25, "#8c5a4c", "#58363e"))
        c.line(f"M-40,16 H{length - 36} M-10,-15 H{length - 6}", INK, 1, 0.25)
        c.disc(-30, 0, 3, INK)
        icicles(c, (-50, 25), (length - 6, 25), 24, 16)
        snow_cap(c, f"-58,-25 50,-27 {length + 4},-25", 6)
    middle = 8 - length / 2 if flip else length / 2 - 12
    c.text(middle, 10, words, "Spectral", 25, "#ffe2b4", "font-weight:700;letter-spacing:1px")
