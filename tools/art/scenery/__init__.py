"""Reusable parts of a landscape: sky, land, trees, buildings, weather and props."""
