"""Watching a finished game again, with what each round kept secret laid open."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen


def look_at(play: "Screen") -> None:
    """Add the roles and the goals to the view on the screen. They are worked out once for each round."""
    view = play.view
    if not play.hindsight or play.hindsight[0] != view.round:
        from steinreich.core.amethyst import hindsight

        play.hindsight = (view.round,) + hindsight.roles_and_goals(view, play.session.match.seed)
    _, view.saboteurs, view.goals = play.hindsight
