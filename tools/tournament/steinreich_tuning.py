"""`python -m steinreich.tools.tournament.steinreich_tuning`."""

from steinreich.tools.games.steinreich.tuning import main

if __name__ == "__main__":
    main()
