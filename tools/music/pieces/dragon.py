"""Awe rather than terror, in C minor: a broad horn theme over slow wingbeats, with a glint of gold."""

from ..audio import Samples
from ..instruments import bell, frame_drum, harp, horn, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody, rhythm

BAR = 4
HARMONY = """
    C3 G3 Eb4 G4  | Ab2 Ab3 Eb4 Ab4 | F3 C4 F4 Ab4   | C3 G3 Eb4 G4 |
    Eb3 Bb3 Eb4 G4 | Ab2 C4 Eb4 Ab4 | Db3 Db4 F4 Ab4 | G2 B3 D4 G4
"""
THEME = """
    C4:1.5 G4:.5 G4:2 | Ab4:1.5 G4:.5 Eb4:2 | F4 Ab4 G4 F4 | G4:2.5 -:1.5 |
    Eb4:1.5 Bb4:.5 Bb4:2 | C5:1.5 Bb4:.5 Ab4:2 | Ab4:1.5 G4:.5 F4 Eb4 | D4:2.5 -:1.5
"""
GOLD = """
    C5:4 | -:4 | -:4 | -:2 C6:.5 G5:.5 Eb5:.5 G5:.5 |
    Eb5:4 | -:4 | -:4 | -:2 B5:.5 G5:.5 D5:.5 G5:.5
"""


def render() -> Samples:
    harmony = chords(HARMONY)
    bars = range(len(harmony))
    loop = Loop(len(harmony) * BAR, beats_per_minute=66, seed=5)
    loop.play(pad, held(harmony, BAR), -3)
    loop.play(horn, melody(THEME, BAR), 0)
    loop.play(harp, arpeggio(harmony, BAR, "012321012321"), -4)
    loop.play(bell, melody(GOLD, BAR), -5)
    loop.play(frame_drum, rhythm("9-----4-7-----34", "G2", BAR, bars), -5)
    return loop.render(reverb_seconds=3.2, wet=0.52)
