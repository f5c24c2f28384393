"""The numbers that the simulator's two halves share. They are folded into the device half, so they take no heap."""

# The device's events. The chip's model takes those below DONE.
CALL, SPI, LEVEL, DUTY, TONE, CLOCK, I2C, EXCHANGE = 1, 2, 3, 4, 5, 6, 7, 8
DONE, ANSWER, PROGRAM, ERASE, MARK, RESET = 9, 10, 11, 12, 13, 14

# The kinds of MARK.
TICK, KEY, POLL, TICKED, NAP, PAINT, READS, LIST, WAIT = 0, 1, 2, 3, 4, 5, 6, 7, 8

# The host's orders.
RUN, EXECUTE, COLLECT, WEIGH, TURNS = 1, 2, 3, 4, 5

HIGH = 4095  # a pin's level is a 12-bit ADC reading at 11 dB

# What virtual time is charged for the flash.
PROGRAM_US = 1000
ERASE_US = 45_000
READ_US = 50  # for up to 128 bytes; only the benchmark charges it
