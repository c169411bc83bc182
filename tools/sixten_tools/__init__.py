"""The `sixten` command and the harness behind it."""

import sys

from sixten_tools.harness import framebuf

# CPython has no framebuf, and the core's drawing code imports it.
sys.modules.setdefault("framebuf", framebuf)
