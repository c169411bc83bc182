"""The real board/main.py on mocked pins. Tests, the simulator and the pictures all use it."""
