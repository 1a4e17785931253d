"""Composes and synthesises the default sound pack.

Run `python3 -m sounds.compose` from the repository root to rewrite the MP3 files in `sounds/`.
It needs numpy and the `lame` program. All randomness is seeded, so a rerun gives the same files.
"""
