"""The processor's two speeds."""

FAST_HZ = 240_000_000
SLOW_HZ = 80_000_000  # any lower and the SPI, PWM and serial clocks would drop too
