"""`play`: open the menu, or a file's levels."""

import argparse
import sys

from rodents_tui.cli.arguments import (
    FILE_HELP,
    add_level_arguments,
    load_pack,
    select_levels,
    take_back_keyboard,
)
from rodents_tui.cli.game_json import play_json
from rodents_tui.cli.output import CommandError
from rodents_tui.cli.screen import open_app
from rodents_tui.core import Game
from rodents_tui.formats.campaign import campaign_size
from rodents_tui.formats.errors import ChoiceError
from rodents_tui.formats.loading import STDIN, source_name
from rodents_tui.play.stages import CAMPAIGN, PASTED, CampaignStage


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
    if args.json and args.file == STDIN:
        raise CommandError("--json reads moves from standard input, so FILE cannot be -")
    if args.file is None:
        if args.level is not None or args.start is not None or args.json:
            raise CommandError("--level, --start and --json need a FILE, such as 'campaign'")
        return open_app(lambda navigator: navigator.open_title())

    if _is_campaign_level(args):  # Start-up need not pay for the other chapters.
        stage = CampaignStage.number(args.level)
        return open_app(lambda navigator: navigator.open_game(stage))

    try:
        pack = load_pack(args)
    except ChoiceError as choice:
        can_ask = sys.stdin and sys.stdin.isatty() and not args.json
        if choice.archive and can_ask and args.level is None and args.start is None:
            path, members = choice.archive, choice.members
            return open_app(lambda navigator: navigator.open_archive(path, members, args.encoding))
        raise
    (number, level), *others = select_levels(pack, args)
    if not others and (errors := level.errors()):
        raise CommandError(f"{source_name(args.file)}: level {number}: {'; '.join(errors)}")
    if args.json:
        if others:
            raise CommandError(f"{source_name(args.file)}: --json plays one level: give --level")
        return play_json(number, Game(level, args.seed))
    take_back_keyboard(args)
    source = PASTED if args.file == STDIN else args.file  # There is no file to come back to.
    return open_app(
        lambda navigator: navigator.open_pack(pack, source, args.level, args.start, args.encoding)
    )


def _is_campaign_level(args: argparse.Namespace) -> bool:
    is_plain = args.file == CAMPAIGN and not args.json and args.start is None
    return is_plain and args.level in range(1, campaign_size() + 1)
