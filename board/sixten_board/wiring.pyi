# The module that `sixten build` writes from a pin map. A pin that is not wired is None.

DISPLAY: tuple[int, int, int, int, int]  # SCK, MOSI, CS, DC, reset
IS_SSD1306: bool
BUTTONS: tuple[int, ...]  # all eight, with -1 for one that is missing
ACTIVE_HIGH: bool
PIEZO: tuple[int, ...]
EARPHONE: int | None
SPEAKER: int | None
ENABLE: int | None
USB_SENSE: int | None
BATTERY_MILLIVOLTS: tuple[int, int] | None  # low, empty
