"""Frozen, with the rules."""
