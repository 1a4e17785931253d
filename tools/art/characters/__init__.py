"""The cast. Each figure is drawn around its own origin; scenes place it with `Canvas.at`."""
