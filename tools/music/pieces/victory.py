"""A homecoming march in D major: a horn call, taken up by the flute and crowned with bells."""

from ..audio import Samples
from ..instruments import bell, flute, frame_drum, harp, horn, lute, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody, rhythm

BAR = 4
HARMONY = """
    D3 A3 D4 F#4 | G3 B3 D4 G4   | D3 A3 D4 F#4 | A2 A3 C#4 E4 |
    B2 B3 D4 F#4 | G3 B3 D4 G4   | E3 B3 E4 G4  | A2 A3 C#4 E4 |
    G3 B3 D4 G4  | F#3 A3 D4 F#4 | E3 B3 D4 G4  | A2 A3 C#4 E4
"""
CALL = "D4:.75 F#4:.25 A4 A4:1.5 F#4:.5 | G4:.75 A4:.25 B4 D5:2 | A4:1.5 G4:.5 F#4 D4 | E4:3 -"
REPLY = "B4:.75 D5:.25 F#5 F#5:1.5 D5:.5 | D5:.75 E5:.25 G5 G5:2 | G5:1.5 F#5:.5 E5 D5 | E5:3 -"
PEAL = "B5 G5:.5 A5:.5 B5 D6 | A5 F#5:.5 G5:.5 A5 D5 | G5 F#5 E5 D5 | E5:2 A5:2"
UNDER_PEAL = "B4:4 | A4:4 | G4:4 | E4:3 -"


def render() -> Samples:
    harmony = chords(HARMONY)
    bars = range(len(harmony))
    loop = Loop(len(harmony) * BAR, beats_per_minute=108, seed=2)
    loop.play(pad, held(harmony, BAR), -7)
    loop.play(harp, arpeggio(harmony, BAR, "01230232"), -2)
    loop.play(lute, arpeggio(harmony, BAR, "-3-3") + arpeggio(harmony, BAR, "-2-2"), -8)
    loop.play(horn, melody(CALL, BAR), 0)
    loop.play(flute, melody(REPLY, BAR, first_bar=4), -0.5)
    loop.play(bell, melody(PEAL, BAR, first_bar=8), -1)
    loop.play(horn, melody(UNDER_PEAL, BAR, first_bar=8), -7)
    loop.play(frame_drum, rhythm("9--47-44", "D3", BAR, bars), -9)
    return loop.render(reverb_seconds=2.0, wet=0.42, swell_db=1)
