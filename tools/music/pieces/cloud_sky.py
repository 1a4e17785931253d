"""Afloat in E flat Lydian: the orchard's opening notes, drawn out over a rising harp and the wind."""

from ..audio import Samples
from ..instruments import bell, flute, harp, pad
from ..loop import Loop
from ..notation import arpeggio, chords, held, melody
from ..outdoors import gust

BAR = 4
HARMONY = """
    Eb3 Bb3 Eb4 G4 Eb5 | Eb3 Eb4 F4 A4 C5 | G3 D4 G4 Bb4 D5 | F3 C4 F4 A4 C5 |
    Eb3 Bb3 Eb4 G4 Eb5 | C3 C4 Eb4 G4 C5 | D3 Bb3 F4 Bb4 D5 | F3 C4 F4 A4 C5
"""
TUNE = """
    G4:.5 Bb4:.5 Eb5:2.5 Bb4:.5 | C5 F5:3 | G5:1.5 F5:.5 D5 Bb4 | C5:2.5 -:1.5 |
    Bb4:.5 Eb5:2 G5 A5:.5 | Bb5:1.5 A5:.5 G5 Eb5 | F5:1.5 G5:.5 F5 D5 | C5:1.5 A4 -:1.5
"""
SUNLIGHT = "-:2.5 F5:.5 A5:.5 C6:.5 | Bb5:4 | -:4 | -:4 | -:2.5 F6:.5 C6:.5 A5:.5"
WIND = "Bb4:5 F5:4 C5:6 G5:4 Bb4:5 Eb5:3 G5:5"


def render() -> Samples:
    harmony = chords(HARMONY)
    beats = len(harmony) * BAR
    # With no bass held under it, the music seems to have left the ground.
    upper_voices = [chord[1:4] for chord in harmony]
    loop = Loop(beats, beats_per_minute=66, seed=13)
    loop.play(gust, melody(WIND, beats), -10)
    loop.play(pad, held(upper_voices, BAR), -5)
    loop.play(harp, arpeggio(harmony, BAR, "01234---1234----"), -3)
    loop.play(flute, melody(TUNE, BAR), 0)
    loop.play(bell, melody(SUNLIGHT, BAR, first_bar=3), -5)
    return loop.render(reverb_seconds=3.6, wet=0.58, swell_db=1)
