"""What all games share at run time. core/protocols.py describes the interface that each one offers."""

TABLE = -1  # the viewer who knows only what is public; also `seat` once the game is over
NOBODY = -1  # in place of a seat
EASY, NORMAL, HARD = 0, 1, 2
MOST_TURNS = 1 << 24  # no game lasts so long, so a stored count that reaches it is damage


class Illegal(ValueError):
    """An action that the rules forbid. `args` is a short reason code, then its details."""


class Newer(ValueError):
    """Stored data in a format from a later release. It must be left as it is."""


class Result:
    def __init__(self, scores: list[int], winners: list[int]) -> None:
        self.scores = scores
        self.winners = winners


class Facts:
    """What the shared screens and the tools must know of a game. Each declares its own as `FACTS` in `facts.py`."""

    def __init__(
        self,
        *,
        fewest_seats: int,
        most_seats: int,
        secrets: bool,
        choices: "tuple[tuple[str, tuple[str, ...]], ...]" = (),
        tutorial: bool = False,
        two_games: bool = False,
        ladder: "tuple[int, ...]" = (),
        coach: bool = False,
        puzzles: bool = False,
    ) -> None:
        self.fewest_seats = fewest_seats
        self.most_seats = most_seats  # also how many emblems it has
        self.secrets = secrets  # seats have secrets, so set-up offers button codes
        self.choices = choices  # set-up's own rows: a text's name, and the names of its values
        self.tutorial = tutorial
        self.two_games = two_games  # the result offers a second game, and adds both up
        self.ladder = ladder  # the levels of its named opponents, weakest first, with EASY, NORMAL and HARD
        self.coach = coach  # the result offers an analysis
        self.puzzles = puzzles


class BaseGame:
    """The base of the class `Game` in each game's `rules` module."""

    def resumable(self) -> bool:
        """Whether the screens can take the game up here. They save it only at such moments."""
        return True


def require(sound: object, what: str) -> None:
    """One clause of a check on stored data."""
    if not sound:
        raise ValueError(what)
