"""Bits, cards, the generator and events. Nothing here knows of a screen or a game."""
