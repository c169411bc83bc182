"""Tunes the hard players by self-play: `python -m sixten_tools.tune TABLE [OPTIONS]`."""
