"""The core of Sixten. It runs unchanged on MicroPython and CPython."""
