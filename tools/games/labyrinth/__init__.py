"""Labyrinth on the host: its notation, pilot, tournament and pictures."""
