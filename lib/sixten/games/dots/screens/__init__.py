"""The screens of Six Dots."""
