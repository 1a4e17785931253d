"""Pines, near and far."""

from tools.art.canvas import Canvas
from tools.art.colour import INK, mix
from tools.art.geometry import points, polygon, spline, taper


def pine(c: Canvas, x: float, y: float, height: float, needles: str, snow: str) -> None:
    tiers = 9 if height > 220 else 6
    with c.at(x, y, height / 100, c.rng.uniform(-1.5, 1.5)):
        c.fill("M-2,1 L-1,-40 H1 L2,1Z", mix(needles, INK, 0.25))
        for tier in range(tiers):
            left = 1 - tier / tiers
            hem, rise = -9 - 80 * tier / tiers, 10 + 10 * left
            a, b = ((1.5 + 22 * left) * c.rng.uniform(0.85, 1.12) for _ in range(2))
            crown = (
                f"M{-a},{hem} Q{-a * 0.3},{hem - rise * 0.35} 0,{hem - rise} Q{b * 0.3},{hem - rise * 0.35} {b},{hem}"
            )
            fringe = " ".join(
                f"L{b - (a + b) * step / 16:.1f},{hem + (c.rng.uniform(1, 3.2) if step % 2 else -0.8):.1f}"
                for step in range(1, 16)
            )
            c.fill(f"{crown} {fringe}Z", needles)
            lobes = " ".join(
                f"Q{b - (a + b) * (step - 0.5) / 4:.1f},{hem - c.rng.uniform(0, 2.4):.1f} "
                f"{b - (a + b) * step / 4:.1f},{hem - (c.rng.uniform(2.5, 5) if step < 4 else 0):.1f}"
                for step in range(1, 5)
            )
            c.fill(f"{crown} {lobes}Z", c.across(-a, b, snow, mix(snow, needles, 0.45)))


def treeline(c: Canvas, crest: str, height: float, colour: str, foot: str) -> None:
    """A wooded ridge in silhouette that fades to `foot` below."""
    line = spline(points(crest), max(4, round(2300 / height / len(points(crest)))))
    heights = [y for _, y in line]
    paint = c.down(min(heights) - height / 2, max(heights) + height * 1.2, colour, foot)
    c.fill(polygon([*line, (line[-1][0], c.height), (line[0][0], c.height)]), paint)
    for ground_x, y in line:
        x, tall = ground_x + c.rng.uniform(-0.1, 0.1) * height, height * c.rng.uniform(0.5, 1.15)
        side = [(tall * step / 56 * (0.5 if step % 2 else 1), tall * (step // 2 / 7 - 0.9)) for step in range(15)]
        c.fill(polygon([(x + dx, y + dy) for dx, dy in side] + [(x - dx, y + dy) for dx, dy in side[::-1]]), paint)


def trunk(c: Canvas, x: float, y: float, girth: float, colour: str) -> None:
    """A tall bare trunk that leaves the top of the picture."""
    lean = c.rng.uniform(-18, 18)
    c.fill(taper(f"{x},{y} {x + lean * 0.3},{y / 2} {x + lean},-20", girth * 1.35, *[girth] * 4, girth * 0.7), colour)
    for branch in range(6):
        level, reach = y * c.rng.uniform(0.05, 0.6), (-1) ** branch * girth * c.rng.uniform(3.5, 7)
        root = x + lean * (1 - level / y) * 0.7
        knots = f"{root},{level} {root + reach * 0.55},{level - girth * 0.8} {root + reach},{level - girth * 3}"
        c.fill(taper(knots, girth * 0.26, 0.3), colour)
