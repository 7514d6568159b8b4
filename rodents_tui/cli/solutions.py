"""`solutions`: move the player's wins into and out of level files."""

import argparse
from pathlib import Path

from rodents_tui.cli.arguments import (
    FILE_HELP,
    add_level_arguments,
    add_out_arguments,
    load_file,
    select_levels,
    write_out,
)
from rodents_tui.cli.output import warn
from rodents_tui.play.solution_exchange import (
    ENDINGS,
    import_solutions,
    plan_export,
    replay_solutions,
)
from rodents_tui.store.store import sound_store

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
    add_out_arguments(actions.choices["export"], f"a file ending in {', '.join(ENDINGS)}")


def run(args: argparse.Namespace) -> int:
    contents = load_file(args)
    if args.level is not None:
        ((number, _),) = select_levels(contents.pack, args)
        contents = contents.only(number - 1)
    if args.action == "export":
        with sound_store(warn) as store:
            records = store.results.all_records()
        export = plan_export(contents, records, Path(args.out))
        print(export.report + write_out(args, export.text))
    else:
        with sound_store(warn) as store:
            report = import_solutions(replay_solutions(contents), store.results)
        print(report)
    return 0
