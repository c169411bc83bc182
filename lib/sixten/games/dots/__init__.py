"""Six Dots."""
