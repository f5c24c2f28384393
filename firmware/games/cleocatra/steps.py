"""The steps in which the screen asks for an action. Each one narrows down the actions that the player may mean."""

KIND_STEP = 0  # which kind of action, from a list in the panel
DRAW_STEP = 1  # whether really to draw a tile, since that cannot be undone
TILE_STEP = 2  # which tile, or the rescuer on which tile
TARGET_STEP = 3  # where to walk, whom to swap with, or which of two like tiles to count
PLACE_STEP = 4  # where the tile in hand goes
