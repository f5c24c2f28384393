"""Cleocatra: rescue cats from a shifting layout of triangular pyramid tiles."""
