"""The compositions: one module for each loop, and one for the short cues."""
