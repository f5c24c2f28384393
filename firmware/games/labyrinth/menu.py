"""Labyrinth's rows of the menu."""

from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen


def rows(play: "PlayScreen") -> list[Row]:
    """Each row opens a screen in place of the menu."""

    def look_at_card() -> None:
        play.app.screens.drop_above(play)
        play.open_peek()

    def list_of_cards() -> None:
        from steinreich.firmware.games.labyrinth import cards

        play.app.screens.drop_above(play)
        play.app.screens.push(cards.Screen(play))

    own_card = [Row("look_at_card", look_at_card)] if play.picker and not play.stale and play.card_is_covered() else []
    return own_card + [Row("list_of_cards", list_of_cards)]
