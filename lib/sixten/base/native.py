"""Marks the few inner loops that the build also compiles to machine code.

A `@viper` function, or kernel, knows only integers, pointers and other kernels. Where the machine
code cannot load, the same source runs as it stands, so no value in it may reach 2**30.
tools/BUILD.md has the rules.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import TypeAlias, TypeVar

    Function = TypeVar("Function")
    ptr8: TypeAlias = bytearray
    ptr16: TypeAlias = "array[int]"
    ptr32: TypeAlias = "array[int]"
    bytes8: TypeAlias = bytes | bytearray  # a ptr8 that is only read
else:
    ptr8 = ptr16 = ptr32 = bytes8 = object
uint = int


def viper(function: "Function") -> "Function":
    return function
