"""`play`: open the menu, or a file's levels."""

import argparse

from rodents_tui.cli.errors import CommandError
from rodents_tui.cli.levels import FILE_HELP, add_level_arguments, load_pack, select_levels
from rodents_tui.cli.screen import open_app
from rodents_tui.formats.loading import source_name
from rodents_tui.ui.destinations import To, ToPack


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.file is None:
        if args.level is not None or args.start is not None:
            raise CommandError("--level and --start need a FILE, such as 'campaign'")

        return open_app(To.TITLE)

    pack = load_pack(args)
    (number, level), *others = select_levels(pack, args)
    if not others and (errors := level.errors()):
        raise CommandError(f"{source_name(args.file)}: level {number}: {'; '.join(errors)}")

    return open_app(ToPack(pack, args.file, args.level, args.start))
