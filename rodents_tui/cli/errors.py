"""How a command says that it cannot go on."""


class CommandError(Exception):
    """Bad usage or input. Its message goes to standard error, and the exit status is 2."""
