"""Screens for a game with no pictures of its own: lists of words."""
