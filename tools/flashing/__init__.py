"""Getting the games onto a board, and the saves off it. Private: the commands are the interface."""
