"""What the shared screens and the tools must know of Labyrinth."""

from steinreich.core.game import Facts

FACTS = Facts(
    fewest_seats=2,
    most_seats=4,
    secrets=True,
    choices=(
        ("variant_choice", ("variant_basic", "variant_children", "variant_glow")),
        ("cards_each", ("all_cards", "four_cards", "two_cards")),
    ),
)
