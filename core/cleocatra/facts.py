"""What the shared screens and the tools must know of Cleocatra."""

from steinreich.core.game import Facts

FACTS = Facts(
    fewest_seats=2,
    most_seats=4,
    secrets=False,
    choices=(("variant", ("basic", "advanced")),),
)
