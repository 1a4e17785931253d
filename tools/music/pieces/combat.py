"""A galloping jig in D minor: lute and drums under a horn tune that the flute answers. A beat is an eighth note."""

from ..audio import Samples
from ..instruments import flute, frame_drum, harp, horn, lute, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody, rhythm

BAR = 6
HARMONY = """
    D3 A3 D4 F4   | D3 A3 D4 F4 | C3 G3 C4 E4 | D3 A3 D4 F4  |
    Bb2 Bb3 D4 F4 | C3 G3 C4 E4 | D3 A3 D4 F4 | A2 A3 C4 E4  |
    F3 C4 F4 A4   | C3 C4 E4 G4 | G3 B3 D4 G4 | D3 A3 D4 F4  |
    Bb2 Bb3 D4 F4 | F3 A3 C4 F4 | G3 Bb3 D4 G4 | A2 A3 C#4 E4 |
    D3 A3 D4 F4   | Bb2 Bb3 D4 F4 | G3 Bb3 D4 G4 | A2 A3 C#4 E4
"""
TUNE = """
    D4:2 D4 A4:3 | G4:2 F4 A4:3 | G4:2 E4 C4:2 E4 | D4:5 - |
    F4:2 F4 Bb4:3 | C5:2 Bb4 G4:3 | A4:2 G4 F4:2 D4 | E4:5 -
"""
ANSWER = """
    C5:2 C5 F5:3 | E5:2 D5 C5:3 | D5:2 B4 G4:2 B4 | A4:5 - |
    D5:2 D5 F5:3 | F5:2 E5 C5:3 | D5:2 C5 Bb4:2 D5 | C#5:5 -
"""
BREATHER = "D5:2 D5 A5:3 | F5:2 D5 F5:3 | G5:2 D5 Bb4:3 | A4:2 C#5 E5:3"


def render() -> Samples:
    harmony = chords(HARMONY)
    bars = range(len(harmony))
    loop = Loop(len(harmony) * BAR, beats_per_minute=290, seed=3)
    loop.play(pad, held(harmony, BAR), -8)
    loop.play(lute, arpeggio(harmony, BAR, "021321"), 0)
    loop.play(horn, melody(TUNE, BAR), -0.5)
    loop.play(flute, melody(ANSWER, BAR, first_bar=8), -1)
    loop.play(harp, melody(BREATHER, BAR, first_bar=16), -1)
    loop.play(frame_drum, rhythm("9--7--", "A2", BAR, bars), -5)
    loop.play(frame_drum, rhythm("--6-47", "A3", BAR, bars) + rhythm("-5-5--", "D4", BAR, bars[3::4]), -9)
    return loop.render(reverb_seconds=1.6, wet=0.36, swell_db=1)
