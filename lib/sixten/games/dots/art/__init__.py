"""The pictures and tunes of Six Dots."""
