"""Amethyst Trail: seekers dig a tunnel to the treasure while hidden saboteurs hold them up."""
