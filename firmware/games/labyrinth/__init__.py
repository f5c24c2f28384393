"""Labyrinth on screen."""
