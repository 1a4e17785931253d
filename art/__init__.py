"""Draws the pictures of "The Thaw Bell". Run `python3 -m art` from the repository root."""
