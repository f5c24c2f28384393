"""Draws the pictures in docs/ from the running firmware. Each module has `draw(docs)`."""
