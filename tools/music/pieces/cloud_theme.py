"""A hot afternoon in the orchard, in G major: a lilting flute, a breeze, and birds. A beat is an eighth note."""

from ..audio import Samples
from ..instruments import flute, harp, lute, marimba, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody
from ..outdoors import bird, gust

BAR = 6
HARMONY = """
    G3 D4 G4 B4 | G3 C4 E4 G4 | G3 B3 D4 G4 | D3 A3 D4 F#4 |
    E3 B3 E4 G4 | C3 C4 E4 G4 | D3 A3 D4 F#4 | G3 B3 D4 G4 |
    C3 C4 E4 G4 | B2 B3 D4 G4 | A3 C4 E4 A4 | D3 A3 D4 F#4
"""
TUNE = """
    B4:2 D5 G5:2 D5 | E5:2 G5 E5 D5 C5 | D5:2 B4 G4 A4 B4 | A4:4 -:2 |
    B4:2 E5 G5:2 F#5 | E5:2 G5 E5 D5 C5 | A4:2 D5 C5 B4 A4 | G4:4 -:2
"""
PUDDLE = "E5 G5 E5 C6:2 G5 | D5 G5 D5 B5:2 G5 | C5 E5 A5 G5:2 E5 | F#5:2 D5 A4:3"
# The birds sing where the tune takes a breath.
NEAR_BIRD = "-:20 G7:2 -:22 A7:2 -:.5 G7 -:21.5 G7:2 -"
FAR_BIRD = "-:8 D7 -:14 D7 -:9 E7:2 -:22 D7 -:14"
BREEZE = "D5:18 G5:12 E5:24 A5:18"


def render() -> Samples:
    harmony = chords(HARMONY)
    beats = len(harmony) * BAR
    loop = Loop(beats, beats_per_minute=150, seed=11)
    loop.play(flute, melody(TUNE, BAR), 0)
    loop.play(marimba, melody(PUDDLE, BAR, first_bar=8), 0)
    loop.play(harp, arpeggio(harmony, BAR, "0--1--"), -5)
    loop.play(lute, arpeggio(harmony, BAR, "-23-32"), -4)
    loop.play(pad, held(harmony, BAR), -9)
    loop.play(bird, melody(NEAR_BIRD, beats), -11)
    loop.play(bird, melody(FAR_BIRD, beats), -18)
    loop.play(gust, melody(BREEZE, beats), -20)
    return loop.render(reverb_seconds=1.7, wet=0.33, swell_db=0)
