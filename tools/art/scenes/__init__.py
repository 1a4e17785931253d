"""One function per picture, painting back to front."""
