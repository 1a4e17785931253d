"""The frost dragon's coils, wings and claws, posed by the scenes, and her pose in flight."""

import math
from itertools import pairwise

from tools.art.canvas import Canvas
from tools.art.characters.dragon_head import Hide, dragon_head
from tools.art.colour import mix
from tools.art.geometry import Ribbon, between, points, polygon, polyline, spline, taper


def coil(c: Canvas, knots: str, half_widths: tuple[float, ...], hide: Hide) -> None:
    """A length of her body, given from head to tail; her spines stand on the left of travel."""
    body = Ribbon(points(knots), half_widths)
    for index in body.stations(0.6):
        with c.at(*body.point(index, -0.9), body.half_width(index) / 30, math.degrees(body.heading(index))):
            height = c.rng.uniform(18, 27)
            c.fill(f"M-11,2 Q-4,-14 14,{-height} Q8,-10 12,2Z", mix(hide.membrane, hide.light, 0.45))
            c.fill(f"M-11,2 Q-4,-14 14,{-height} Q2,-10 0,2Z", hide.light)
    c.fill(body.band(), hide.mid)
    for edge in (-0.1, -0.4, -0.7):
        c.fill(body.band(-1, edge), hide.light, 0.45)
    for row, index in enumerate(body.stations(0.24)):
        for step in range(4):
            across = -0.8 + step * 0.32 + row % 2 * 0.16
            with c.at(*body.point(index, across), body.half_width(index) / 30, math.degrees(body.heading(index))):
                c.line("M-2,-4.8 Q8,0 -2,4.8", hide.shade, 0.7, 0.2 + step * 0.09)
    c.fill(body.band(0.42, 1), mix(hide.mid, hide.shade, 0.5))
    c.fill(body.band(0.78, 1), hide.shade, 0.6)
    for index in body.stations(0.36):
        c.line(polyline([body.point(index, 0.44), body.point(index, 0.97)]), hide.shade, body.half_width(index) / 24)


def wing(c: Canvas, arm: str, tips: str, hide: Hide) -> None:
    """`arm` is shoulder, elbow and wrist; `tips` are the fingertips, ending where the membrane meets her flank."""
    shoulder, elbow, wrist = points(arm)
    ends = points(tips)
    girth = math.dist(wrist, ends[0]) / 60
    c.fill(polygon([shoulder, elbow, wrist, between(wrist, ends[-1], 0.98), ends[-1]]), hide.membrane)
    for a, b in pairwise(ends):
        x, y = between(between(a, b, 0.5), wrist, 0.3)
        paint = c.gradient(*wrist, *between(a, b, 0.5), hide.shade, hide.membrane, mix(hide.membrane, hide.light, 0.6))
        c.fill(f"{polyline([wrist, a])} Q{x},{y} {b[0]},{b[1]}Z", paint)
        c.fill(polygon([wrist, a, between(between(a, b, 0.22), wrist, 0.2)]), hide.shade, 0.25)
    bow = 0.07 if ends[1][0] > wrist[0] else -0.07
    for tip in ends[:-1]:
        x, y = between(wrist, tip, 0.5)
        knuckle = x + (tip[1] - wrist[1]) * bow, y - (tip[0] - wrist[0]) * bow
        c.fill(polygon(spline([wrist, knuckle, tip])), hide.membrane)
        c.fill(Ribbon([wrist, knuckle, tip], (girth, girth * 0.6, 0.4)).band(), hide.light)
    c.fill(
        Ribbon([shoulder, elbow, wrist], (girth * 3, girth * 1.7, girth * 1.3)).band(), mix(hide.mid, hide.light, 0.6)
    )
    c.disc(*wrist, girth * 1.6, hide.light)
    c.fill(Ribbon([wrist, between(ends[1], wrist, 1.11)], (girth * 1.2, 0)).band(), hide.light)


def leg(c: Canvas, knots: str, girth: float, hide: Hide) -> None:
    limb = Ribbon(points(knots), (girth, girth * 0.7, girth * 0.4, girth * 0.36))
    skin = mix(hide.mid, hide.light, 0.3)
    c.disc(*limb.centre[0], girth, skin)
    c.fill(limb.band(), skin)
    c.fill(limb.band(-1, -0.4), hide.shade, 0.45)
    for spread in (-38, 0, 38):
        with c.at(*limb.centre[-1], girth / 20, math.degrees(limb.heading(len(limb.centre) - 1)) + spread):
            c.fill(taper("-4,0 12,-2 26,5", 5, 4.4, 0), hide.light)


def flying_dragon(c: Canvas, hide: Hide, young: bool = False) -> None:
    """About 600 units long, flying left, her chest at the origin."""
    far = Hide(hide.mid, mix(hide.mid, hide.shade, 0.5), hide.shade, mix(hide.membrane, hide.shade, 0.5))
    wing(c, "-10,-10 -14,-80 -66,-140", "-120,-290 -20,-262 44,-190 60,-10", far)
    leg(c, "-14,14 -16,52 -46,62", 14, far)
    coil(c, "-150,-62 -104,-52 -62,-10 10,14 100,24 180,70 260,72 310,30 362,22", (17, 21, 36, 33, 20, 12, 7, 2), hide)
    c.fill("M352,22 L344,2 Q372,18 412,20 Q374,28 348,44Z", hide.light)
    leg(c, "92,30 92,72 132,92 156,112", 23, hide)
    leg(c, "-14,20 6,60 -22,80", 16, hide)
    wing(c, "0,-6 52,-70 44,-160", "230,-300 282,-190 240,-96 176,-40 96,8", hide)
    with c.at(-160, -70, 1.0 if young else 0.52, 4):
        dragon_head(c, hide, young)
