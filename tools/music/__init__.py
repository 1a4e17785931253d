"""Composes and synthesises the default sound pack and the music of the bundled games.

Run `python3 -m tools.music [NAME…]` from the repository root to rewrite the named MP3 files, or all of them.
It needs numpy and the `lame` program. All randomness is seeded, so a rerun gives the same files.
"""
