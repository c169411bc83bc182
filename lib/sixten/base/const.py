"""MicroPython's compiler inlines `NAME = const(n)` by that name alone; CPython needs this one."""


def const(value: int) -> int:
    return value
