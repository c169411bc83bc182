"""The drivers' inner loops, which the build compiles to machine code."""

from sixten.base.native import ptr8, viper


@viper
def copy_into_ring(ring: ptr8, mask: int, start: int, text: ptr8, size: int) -> None:
    index = 0
    while index < size:
        ring[(start + index) & mask] = text[index]
        index += 1
