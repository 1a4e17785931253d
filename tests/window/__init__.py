"""The console in its real window."""
