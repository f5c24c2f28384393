"""Rules, views, scoring, save encoding and computer players. No I/O, clock or hardware."""
