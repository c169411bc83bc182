"""Commands for a connected board."""
