"""Packed from icons.txt by `python -m sixten_tools.build.art`. Edit that file."""

# fmt: off
DIGIT = (
    (
        b"\x03\x05\x1f\x11\x1f"
    ),
    (
        b"\x03\x05\x12\x1f\x10"
    ),
    (
        b"\x03\x05\x1d\x15\x17"
    ),
    (
        b"\x03\x05\x11\x15\x1f"
    ),
    (
        b"\x03\x05\x07\x04\x1f"
    ),
    (
        b"\x03\x05\x17\x15\x1d"
    ),
    (
        b"\x03\x05\x1f\x15\x1d"
    ),
    (
        b"\x03\x05\x01\x19\x07"
    ),
    (
        b"\x03\x05\x1f\x15\x1f"
    ),
    (
        b"\x03\x05\x17\x15\x1f"
    ),
)
