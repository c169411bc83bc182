"""The linker. `linker.link` is the way in, and tools/BUILD.md says what it does."""
