"""Cleocatra's screens."""
