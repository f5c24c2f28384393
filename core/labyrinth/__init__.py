"""Labyrinth: shift the maze, walk to your treasures, come home."""
