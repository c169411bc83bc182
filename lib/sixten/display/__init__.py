"""Drawing on the 128x64 picture."""
