"""A small text notation for pitches, chords and melodies."""

from typing import NamedTuple

SEMITONES_ABOVE_C = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
REST = "-"


class Note(NamedTuple):
    beat: float
    beats: float
    hertz: float
    strength: float = 1.0


def pitch(name: str) -> float:
    """The frequency of a name such as `A4`, `F#3` or `Bb5`."""
    semitones_above_a4 = 12 * (int(name[-1]) - 4) + SEMITONES_ABOVE_C[name[0]] + ACCIDENTALS[name[1:-1]] - 9
    return float(440 * 2 ** (semitones_above_a4 / 12))


def melody(score: str, beats_per_bar: int, first_bar: int = 0) -> list[Note]:
    """Reads bars such as `A4:2 C5 | -:3`: a pitch or a rest, then its beats if they are not one."""
    notes = []
    for index, bar in enumerate(score.split("|"), first_bar):
        beat = 0.0
        for word in bar.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != REST:
                notes.append(Note(index * beats_per_bar + beat, beats, pitch(name), 1.0 if beat == 0 else 0.85))
            beat += beats
        if beat != beats_per_bar:
            raise ValueError(f"the bar {bar.strip()!r} has {beat} beats instead of {beats_per_bar}")
    return notes


def chords(score: str) -> list[list[float]]:
    """Reads one chord per bar, lowest voice first, such as `F3 C4 A4 | G3 D4 Bb4`."""
    return [[pitch(name) for name in bar.split()] for bar in score.split("|")]


def held(harmony: list[list[float]], beats_per_bar: int) -> list[Note]:
    """Holds each chord for its whole bar."""
    return [Note(bar * beats_per_bar, beats_per_bar, hertz) for bar, chord in enumerate(harmony) for hertz in chord]


def arpeggio(harmony: list[list[float]], beats_per_bar: int, pattern: str) -> list[Note]:
    """Picks each chord in even steps. A digit picks that voice, counted from the lowest, and `-` rests."""
    step = beats_per_bar / len(pattern)
    return [
        Note(bar * beats_per_bar + index * step, step, chord[int(voice)], 1.0 if voice == "0" else 0.75)
        for bar, chord in enumerate(harmony)
        for index, voice in enumerate(pattern)
        if voice != REST
    ]


def rhythm(pattern: str, drum_pitch: str, beats_per_bar: int, bars: range) -> list[Note]:
    """Strikes a drum in even steps. A digit is the strength out of nine, and `-` rests."""
    step = beats_per_bar / len(pattern)
    return [
        Note(bar * beats_per_bar + index * step, step, pitch(drum_pitch), int(strength) / 9)
        for bar in bars
        for index, strength in enumerate(pattern)
        if strength != REST
    ]
