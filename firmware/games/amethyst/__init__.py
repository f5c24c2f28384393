"""Amethyst Trail on screen."""
