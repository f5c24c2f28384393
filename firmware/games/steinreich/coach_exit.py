"""The way from the coach back to the results, whose code is out of memory meanwhile."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen
    from steinreich.firmware.session import Session

_SCOPES = ("steinreich_cover", "steinreich", "steinreich_amethysts")


def show_results(app: "App", session: "Session") -> None:
    """They are shown as victory.py shows them."""

    def results_screen() -> "Screen":
        from steinreich.firmware.screens import results

        result, tie = session.match.result(), ""
        if result.scores[0] == result.scores[1]:
            tie = "tie_broken" if len(result.winners) == 1 else "tie_shared"
        return results.Screen(results.Ending(app, session, tie, "scoring", _SCOPES))

    app.screens.switch(results_screen)
