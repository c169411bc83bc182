"""From the sources to the device's files."""
