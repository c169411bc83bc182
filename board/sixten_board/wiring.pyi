# The module that `sixten build` writes from a pin map. A pin that is not wired is None.

# Clock, data, CS, DC and reset. With no DC, the bus is I2C.
DISPLAY: tuple[int, int, int | None, int | None, int | None]
CONTROLLER: str
BUTTONS: tuple[int, ...]  # all eight, with -1 for one that is missing
ACTIVE_HIGH: bool
PIEZO: tuple[int, ...]
EARPHONE: int | None
SPEAKER: int | None
ENABLE: int | None
USB_SENSE: int | None
BATTERY_MILLIVOLTS: tuple[int, int] | None  # low, empty
