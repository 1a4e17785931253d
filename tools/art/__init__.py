"""Draws the pictures of "The Thaw Bell". Run `python3 -m tools.art` from the repository root."""
