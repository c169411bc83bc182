"""Lines of words, and the shell's catalogue of phrases."""
