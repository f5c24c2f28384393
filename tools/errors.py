"""The error that the command line shows without a traceback."""


class UserError(Exception):
    """A mistake or obstacle that the user can act on. The message names the cause."""
