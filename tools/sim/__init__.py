"""The simulator: the real firmware on simulated hardware."""
