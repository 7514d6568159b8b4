"""How a reader or a writer says that it cannot go on."""


class FormatError(ValueError):
    """Text that cannot be read, or a level that cannot be written. The message names the cause."""
