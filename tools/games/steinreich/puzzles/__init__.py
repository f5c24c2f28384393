"""Steinreich's puzzles on the host: the collection, the miner that made it, and its file for the flash."""
