"""A slow lullaby waltz in F major: a flute over a harp, answered by bells."""

from ..audio import Samples
from ..instruments import bell, flute, harp, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody

BAR = 3
HARMONY = """
    F3 C4 F4 A4   | E3 C4 E4 G4   | D3 A3 F4 A4  | Bb2 Bb3 D4 F4 |
    F3 C4 F4 A4   | G3 D4 F4 Bb4  | C3 C4 F4 G4  | C3 C4 E4 G4   |
    D3 A3 F4 A4   | Bb2 Bb3 D4 F4 | G3 D4 F4 Bb4 | C3 C4 E4 G4
"""
TUNE = """
    A4:1.5 C5:.5 F5 | E5:2 C5 | D5:1.5 E5:.5 F5 | D5:2 - |
    A4:1.5 C5:.5 F5 | G5:1.5 F5:.5 D5 | C5:3 | C5 -:2
"""
ANSWER = "A5:1.5 F5:.5 D5 | F5:2 D5 | Bb5:1.5 A5:.5 G5 | E5:2 G5"


def render() -> Samples:
    harmony = chords(HARMONY)
    loop = Loop(len(harmony) * BAR, beats_per_minute=74, seed=1)
    loop.play(pad, held(harmony, BAR), -5)
    loop.play(harp, arpeggio(harmony, BAR, "012321"), 0)
    loop.play(flute, melody(TUNE, BAR), -1)
    loop.play(bell, melody(ANSWER, BAR, first_bar=8), -1)
    return loop.render(reverb_seconds=2.8, wet=0.5, swell_db=1)
