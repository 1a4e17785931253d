"""Steps cut into the mountain."""

from tools.art.canvas import Canvas
from tools.art.colour import INK, mix
from tools.art.geometry import Point, between, polyline
from tools.art.scenery.ice import icicles
from tools.art.scenery.land import rock


def flight_of_steps(c: Canvas, foot: Point, head: Point, count: int, stone: str) -> None:
    corners = [between(foot, head, step / count) for step in range(count + 1)]
    run, rise = (head[0] - foot[0]) / count, (head[1] - foot[1]) / count
    outline = polyline([foot]) + f" v{rise} h{run}" * count + f" L{head[0] + run * 4},620 H{foot[0] - run}Z"
    with c.clip(outline):
        rock(
            c,
            f"{foot[0] - run * 3},{head[1] - 30} {head[0] + run * 3},{head[1] - 30} {head[0] + run * 3},660 {foot[0] - run * 3},660",
            stone,
            mix(stone, INK, 0.5),
            50,
        )
    for x, y in corners[:-1]:
        c.line(f"M{x},{y + rise} h{run * 0.92}", "#e4e8fc", abs(run) / 6)
        icicles(c, (x, y + rise + 2), (x + run * 0.6, y + rise + 2), abs(run) * 0.8, 2, "#a8bcec")
    posts = corners[1::4]
    for x, y in posts:
        c.line(f"M{x + run / 2},{y + rise} v{rise * 2.6}", "#1a1430", abs(run) / 7)
    for x, y in posts[:-1]:
        c.line(f"M{x + run / 2},{y + rise * 3.4} q{run * 2},{rise * 0.6} {run * 4},{rise * 4}", "#d0a880", 1.6)
