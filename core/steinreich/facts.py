"""What the shared screens and the tools must know of Steinreich."""

from steinreich.core.game import Facts

FACTS = Facts(
    fewest_seats=2,
    most_seats=2,
    secrets=True,
    choices=(("spots0", ("off", "on")), ("spots1", ("off", "on"))),
    tutorial=True,
    two_games=True,  # the second seat has a small edge
)
