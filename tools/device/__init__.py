"""Code that the host tools run on MicroPython. None of it is part of the firmware."""
