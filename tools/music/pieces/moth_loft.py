"""The town's tune made whole, as a music-box waltz in D major. One chord of G minor is for missing Gran."""

from ..audio import Samples
from ..instruments import horn, music_box, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody

BAR = 3
HARMONY = """
    D4 F#4 A4 | D4 F#4 A4 | D4 G4 B4  | E4 G4 B4  | D4 F#4 A4 | B3 F#4 B4 | A3 E4 A4  | C#4 E4 A4 |
    G3 G4 B4  | D4 F#4 A4 | E4 G4 B4  | D4 G4 Bb4 | A3 F#4 A4 | B3 E4 G4  | A3 E4 A4  | D4 F#4 A4
"""
TUNE = """
    D5 F#5 A5 | A5:2 G5:.5 F#5:.5 | G5 B5:1.5 A5:.5 | G5:3 |
    F#5 A5 D6 | D6:2 C#6:.5 B5:.5 | C#6:1.5 A5:.5 F#5 | E5:3 |
    B5:1.5 D6:.5 B5 | A5:1.5 F#5:.5 D5 | E5 G5 B5 | Bb5:2 G5 |
    F#5 A5 D5 | E5:1.5 F#5:.5 G5 | E5:2 C#5 | D5:3
"""
GRANDPA = "B3:2 D4 | F#4:3 | E4:3 | G4:3 | F#4:3 | E4:3 | C#4:3 | D4:2 -"


def render() -> Samples:
    harmony = chords(HARMONY)
    # Only the lowest voice drops an octave, because a close chord down there would be muddy.
    spread = [[lowest / 2, *upper] for lowest, *upper in harmony]
    loop = Loop(len(harmony) * BAR, beats_per_minute=99, seed=10)
    loop.play(music_box, melody(TUNE, BAR), 0)
    loop.play(music_box, arpeggio(harmony, BAR, "012"), -5)
    loop.play(horn, melody(GRANDPA, BAR, first_bar=8), -8)
    loop.play(pad, held(spread, BAR), -11)
    return loop.render(reverb_seconds=2.6, wet=0.42, swell_db=0)
