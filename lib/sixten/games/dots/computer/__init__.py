"""Six Dots' computer players."""
