"""The drivers and the main loop."""
