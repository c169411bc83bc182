# On a PC the harness stands in for MicroPython's framebuf.
from sixten_tools.harness.framebuf import GS8 as GS8
from sixten_tools.harness.framebuf import MONO_VLSB as MONO_VLSB
from sixten_tools.harness.framebuf import FrameBuffer as FrameBuffer
