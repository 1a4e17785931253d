"""Tiptoeing in E minor: a heartbeat, wary plucks and a motif that leans on the half step."""

from ..audio import Samples
from ..instruments import bell, flute, frame_drum, harp, lute, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody, rhythm

BAR = 4
HARMONY = """
    E3 B3 E4 G4 | E3 C4 E4 G4 | E3 B3 E4 G4  | F3 C4 E4 A4 |
    A3 C4 E4 A4 | G3 B3 E4 G4 | F#3 C4 E4 A4 | B2 B3 D#4 F#4
"""
MOTIF = "B4:1.5 C5:.5 B4:2 | -:2 G4 E5 | B4:1.5 C5:.5 B4 G4 | A4:4"
ECHO = "E5:1.5 F5:.5 E5:2 | - B4 G4 B4 | C5:1.5 B4:.5 A4:2 | F#4:2.5 -:1.5"
GLINTS = "-:4 | E5:4 | -:4 | -:2 C6 A5 | -:4 | B5:4 | -:4 | -:2 F#5 D#5"


def render() -> Samples:
    harmony = chords(HARMONY)
    bars = range(len(harmony))
    loop = Loop(len(harmony) * BAR, beats_per_minute=72, seed=4)
    loop.play(pad, held(harmony, BAR), -2)
    loop.play(lute, arpeggio(harmony, BAR, "0-12-13-"), -2)
    loop.play(harp, melody(MOTIF, BAR), 0)
    loop.play(flute, melody(ECHO, BAR, first_bar=4), -2.5)
    loop.play(bell, melody(GLINTS, BAR), -7)
    loop.play(frame_drum, rhythm("96------85------", "B2", BAR, bars), -6)
    return loop.render(reverb_seconds=3.0, wet=0.5, swell_db=1)
