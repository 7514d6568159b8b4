"""The `rodents-tui` command: one thin module per subcommand."""

from rodents_tui.cli.dispatch import main

__all__ = ["main"]
