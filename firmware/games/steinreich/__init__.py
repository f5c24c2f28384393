"""Steinreich on screen."""
