"""The failures that Goldline explains, each with the command's exit code."""


class GoldlineError(Exception):
    """A failure whose message is written for the user."""

    exit_code = 4


class InputError(GoldlineError, ValueError):
    """The input or the usage is wrong, and the message says how to fix it."""

    exit_code = 2
