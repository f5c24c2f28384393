"""`python -m steinreich.tools.editions`."""

from steinreich.tools.games.steinreich.editions.generate import main

if __name__ == "__main__":
    main()
