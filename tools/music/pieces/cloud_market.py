"""A market-day polka in C major: a squeezebox cries its wares, and a marimba haggles with a flute."""

from ..audio import Samples
from ..instruments import flute, frame_drum, harp, lute, marimba, shaker, squeezebox
from ..loop import Loop
from ..notation import arpeggio, chords, melody, rhythm

BAR = 4
# The second voice is the bass's other foot, so it may lie below the first.
HARMONY = """
    C3 G3 E4 G4 | C3 G3 E4 G4 | F3 C3 F4 A4 | G3 D3 D4 B3 | C3 G3 E4 G4 | A3 E3 C4 E4 | G3 D3 B3 F4 | C3 G3 C4 E4 |
    F3 C3 F4 A4 | C3 G3 E4 G4 | D3 A3 D4 F4 | G3 D3 D4 B3 | F3 C3 F4 A4 | C3 G3 E4 G4 | D3 A3 D4 F4 | G3 D3 B3 F4
"""
CRY = """
    G4:.5 C5:.5 E5:.5 C5:.5 G5 E5 | E5:.5 F5:.5 E5:.5 D5:.5 C5 G4 | A4:.5 C5:.5 F5:.5 C5:.5 A5 F5 | G5 D5 D5 - |
    G4:.5 C5:.5 E5:.5 C5:.5 G5 E5 | A5:.5 G5:.5 E5:.5 D5:.5 C5 E5 | D5:.5 E5:.5 F5:.5 D5:.5 B4 D5 | C5 E5 C5 -
"""
ASKING = "A5 A5:.5 G5:.5 F5:.5 G5:.5 A5 | G5 E5 -:2 | F5 F5:.5 E5:.5 D5:.5 E5:.5 F5 | D5 B4 -:2"
OFFERING = "-:2 G5:.5 A5:.5 G5 | -:4 | -:2 D5:.5 E5:.5 D5"
BARGAIN = "C5:.5 F5:.5 A5 A5:.5 G5:.5 F5 | C5:.5 E5:.5 G5 G5:.5 F5:.5 E5 | F5:.5 E5:.5 D5 A4 D5 | B4 D5 G4 -"


def render() -> Samples:
    harmony = chords(HARMONY)
    bars = range(len(harmony))
    bargain = melody(BARGAIN, BAR, first_bar=12)
    loop = Loop(len(harmony) * BAR, beats_per_minute=132, seed=12)
    loop.play(squeezebox, melody(CRY, BAR), -1)
    loop.play(marimba, melody(ASKING, BAR, first_bar=8) + bargain, -2)
    loop.play(flute, melody(OFFERING, BAR, first_bar=9) + bargain, -4)
    loop.play(harp, arpeggio(harmony, BAR, "0-1-"), -4)
    loop.play(lute, arpeggio(harmony, BAR, "-2-2") + arpeggio(harmony, BAR, "-3-3"), -4)
    loop.play(shaker, rhythm("4-954-95", "G7", BAR, bars), -17)
    loop.play(frame_drum, rhythm("9---7--4", "C3", BAR, bars), -13)
    return loop.render(reverb_seconds=1.2, wet=0.3, swell_db=0)
