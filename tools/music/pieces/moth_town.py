"""A tiptoeing search in A Dorian. When the marimba's tune comes round again, the moth has eaten holes in it."""

from ..audio import Samples
from ..instruments import bell, flute, lute, marimba, pad, wood_knock
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody

BAR = 4
# The second voice is the other footstep of the bass, so it may lie below the first.
HARMONY = """
    A3 E3 C4 E4 | D3 A3 D4 F#4 | A3 E3 C4 E4  | E3 B3 E4 G4 |
    C3 G3 C4 E4 | G3 D3 B3 D4  | D3 A3 D4 F#4 | E3 B3 E4 G4 |
    A3 E3 C4 E4 | D3 A3 D4 F#4 | A3 E3 C4 E4  | E3 B3 E4 G4
"""
TUNE = "A4 C5 E5 D5:.5 C5:.5 | D5 F#5:.5 E5:.5 D5 - | C5 E5 A5 G5:.5 E5:.5 | G5:.5 E5:.5 B4 -:2"
WONDERING = "E5:1.5 G5:.5 E5:.5 -:.5 C5 | D5:1.5 B4:.5 G4:.5 -:.5 B4 | A4:.5 B4:.5 D5 F#5 E5:.5 D5:.5 | E5:2 -:2"
EATEN_TUNE = "A4 C5 - D5:.5 C5:.5 | D5 - D5 - | C5 E5 - G5:.5 E5:.5 | - B4 G4 B4"
NIBBLES = "-:2 E5:.5 E5:.5 - | - F#5:.5 E5:.5 -:2 | -:2 A5:.5 A5:.5 - | G5:.5 E5:.5 -:3"
SILVER_DUST = "-:2.5 G5:.5 B5:.5 E6:.5 | -:4 | -:4 | -:4 | -:2.5 E6:.5 B5:.5 G5:.5"


def render() -> Samples:
    harmony = chords(HARMONY)
    footsteps = arpeggio(harmony, BAR, "0-2-1-2-") + arpeggio(harmony, BAR, "-3-3")
    loop = Loop(len(harmony) * BAR, beats_per_minute=100, seed=9)
    loop.play(marimba, melody(TUNE, BAR) + melody(EATEN_TUNE, BAR, first_bar=8), 0)
    loop.play(flute, melody(WONDERING, BAR, first_bar=4), -1)
    loop.play(wood_knock, melody(NIBBLES, BAR, first_bar=8), -13)
    loop.play(bell, melody(SILVER_DUST, BAR, first_bar=3), -8)
    loop.play(lute, footsteps, -3)
    loop.play(pad, held(harmony, BAR), -12)
    return loop.render(reverb_seconds=1.5, wet=0.34, swell_db=0)
