"""`play`: open the menu, or a file's levels."""

import argparse

from rodents_tui.cli.errors import CommandError
from rodents_tui.cli.json_play import play_json
from rodents_tui.cli.levels import FILE_HELP, add_level_arguments, load_pack, select_levels
from rodents_tui.cli.screen import open_app
from rodents_tui.core import Game
from rodents_tui.formats.loading import source_name
from rodents_tui.ui.destinations import To, ToPack


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)
    parser.add_argument(
        "--json",
        action="store_true",
        help="open no screen: answer each line of moves, 'undo' or 'restart' with the position",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="with --json: fixes the wanderers")


def run(args: argparse.Namespace) -> int:
    if args.seed is not None and not args.json:
        raise CommandError("--seed needs --json: on screen, a level's own seed is used")
    if args.json and args.file == "-":
        raise CommandError("--json reads moves from standard input, so FILE cannot be -")
    if args.file is None:
        if args.level is not None or args.start is not None or args.json:
            raise CommandError("--level, --start and --json need a FILE, such as 'campaign'")
        return open_app(To.TITLE)

    pack = load_pack(args)
    (number, level), *others = select_levels(pack, args)
    if not others and (errors := level.errors()):
        raise CommandError(f"{source_name(args.file)}: level {number}: {'; '.join(errors)}")
    if args.json:
        if others:
            raise CommandError(f"{source_name(args.file)}: --json plays one level: give --level")
        return play_json(number, Game(level, args.seed))
    return open_app(ToPack(pack, args.file, args.level, args.start))
