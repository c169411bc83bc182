"""Tones, music and the queue of speech."""
