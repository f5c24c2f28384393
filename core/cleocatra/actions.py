"""How an action is packed into an integer. Its four hexadecimal digits are a rival, the kind, a target and a tile.

SEARCH, DISPATCH, TEAM_UP, DROP, POST, FETCH   name a tile, and are simply `kind + tile`
HERD      the rescuer on the tile walks to the target
SWAP      the rescuer on the tile changes places with the rival's rescuer on the target
RESCUE    the rescuer on the tile scores; the target is the like neighbour that counts, or else the tile again
PLACE     names a cell in the last two digits, and is simply `PLACE + cell`
EXPLORE, PASS   name nothing
"""


def pack(kind: int, tile: int, target: int, rival: int = 0) -> int:
    return rival << 12 | kind | target << 4 | tile


def kind_of(action: int) -> int:
    return action & 0x0F00


def kind_number(action: int) -> int:
    """The action's kind, counted from 0 for EXPLORE."""
    return action >> 8 & 0xF


def tile_of(action: int) -> int:
    return action & 0xF


def target_of(action: int) -> int:
    return action >> 4 & 0xF


def rival_of(action: int) -> int:
    return action >> 12


def cell_of(action: int) -> int:
    return action & 0xFF
