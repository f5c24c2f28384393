"""The computer players' long matches: `python -m steinreich.tools.tournament [GAME...]`.

Each game has a module here, named by its id, whose `run(args)` prints its figures and returns False if one misses
its target. `args.seed` is the first deal's number, and `args.scale` multiplies the number of games.
"""
