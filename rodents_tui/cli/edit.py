"""`edit`: open the level editor."""

import argparse

from rodents_tui.cli.arguments import (
    add_level_arguments,
    load_file,
    select_levels,
    take_back_keyboard,
)
from rodents_tui.cli.output import CommandError
from rodents_tui.cli.screen import open_app
from rodents_tui.editor.files import copy_of_file, open_document
from rodents_tui.formats.loading import STDIN


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a pack to edit or to start; any other level file, a share code, 'campaign' "
        "or - for standard input is edited as a copy",
    )
    add_level_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.file is None and (args.level is not None or args.start is not None):
        raise CommandError("--level and --start need a FILE, such as 'campaign'")
    if args.file == STDIN:
        document = copy_of_file(load_file(args))
    else:
        document = open_document(args.file, args.start, args.encoding)
    if args.level is not None and document.source.pack.levels:
        ((number, _),) = select_levels(document.source.pack, args)
        document.go_to(number - 1)
    take_back_keyboard(args)
    return open_app(lambda navigator: navigator.open_editor(document))
