"""`solutions`: move the player's wins into and out of level files."""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rodents_tui.cli.arguments import FILE_HELP, add_level_arguments, load_file, select_levels
from rodents_tui.cli.output import CommandError
from rodents_tui.formats.text import clean
from rodents_tui.play.solution_exchange import (
    ENDINGS,
    export_solutions,
    import_solutions,
    replay_solutions,
)
from rodents_tui.store.paths import data_folder
from rodents_tui.store.results import Results
from rodents_tui.store.store import Store

_ACTIONS = {
    "import": "take every stored solution that wins as yours, keeping the better",
    "export": "write the levels with your own best wins",
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    for name, summary in _ACTIONS.items():
        action = actions.add_parser(name, help=summary, description=summary)
        action.add_argument("file", metavar="FILE", help=FILE_HELP)
        add_level_arguments(action)
    export = actions.choices["export"]
    export.add_argument("out", metavar="OUT", help=f"a file ending in {', '.join(ENDINGS)}")
    export.add_argument("--force", action="store_true", help="overwrite OUT if it exists")


def run(args: argparse.Namespace) -> int:
    contents = load_file(args)
    if args.level is not None:
        ((number, _),) = select_levels(contents.pack, args)
        contents = contents.only(number - 1)
    if args.action == "export" and os.path.lexists(args.out) and not args.force:
        raise CommandError(f"{clean(args.out)}: already exists: give --force to overwrite it")
    if args.action == "export":
        with _open_results() as results:
            records = results.all_records()
        report = export_solutions(contents, records, Path(args.out))
    else:
        with _open_results() as results:
            report = import_solutions(replay_solutions(contents), results)
    print(report)
    return 0


@contextmanager
def _open_results() -> Iterator[Results]:
    """Open the store. The game plays on if that is in trouble, but this command must fail."""
    troubles: list[str] = []
    with closing(Store(data_folder(), troubles.append)) as store:
        yield store.results
    if troubles:
        raise CommandError(clean(" ".join(troubles)))
