"""A package a game: its set-up choices, screens and art."""
