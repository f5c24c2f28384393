"""Who sees a square, to explain it to a person. native.py applies the same rule to decide what is collected."""

from steinreich.core.steinreich.layout import EMPTY, TOOL_KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View


def companions_side(view: "View", square: int, seat: int) -> int | None:
    """The watcher on whose side a seat's companion sees the square, if it does."""
    companion = view.companion(seat)
    for space, step in zip(view.reach(square), view.sides):
        if companion in range(square + step, space, step):
            return space
    return None


def different_tools(view: "View", spaces: list[int]) -> list[int]:
    """The first of these rim spaces for each kind of tool that lies on any."""
    tools = list(map(view.piece, spaces))
    return [space for i, space in enumerate(spaces) if tools[i] != EMPTY and tools[i] not in tools[:i]]


def witnesses(view: "View", square: int, seat: int) -> list[int]:
    """The three cells from which a seat's collected tile was seen: three tools, or two and the companion."""
    watchers = view.reach(square)
    tools = different_tools(view, watchers)
    if len(tools) == TOOL_KINDS:
        return tools
    beyond = companions_side(view, square, seat)
    return different_tools(view, [space for space in watchers if space != beyond]) + [view.companion(seat)]
