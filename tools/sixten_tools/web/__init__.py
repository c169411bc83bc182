"""The web page: the built firmware on MicroPython's WebAssembly build. See tools/WEB.md."""
