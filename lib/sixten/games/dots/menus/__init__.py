"""The screens of Six Dots that are loaded only while they are open."""
