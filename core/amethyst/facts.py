"""What the shared screens and the tools must know of Amethyst Trail."""

from steinreich.core.game import Facts

FACTS = Facts(
    fewest_seats=3,
    most_seats=10,
    secrets=True,
    choices=(
        ("length", ("three_rounds", "one_round")),
        ("talk", ("talk_with_computer", "talk_on", "talk_off")),
        ("first_look", ("look_in_turn", "look_before")),
    ),
)
