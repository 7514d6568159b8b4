"""`replay`: play a move string, or each level's stored solution."""

import argparse
import sys
from pathlib import Path

from rodents_tui.cli.arguments import FILE_HELP, add_level_arguments, load_pack, select_levels
from rodents_tui.cli.game_json import position_json
from rodents_tui.cli.output import CommandError, print_json
from rodents_tui.cli.screen import open_app
from rodents_tui.core import Game, Level
from rodents_tui.formats import parse_moves
from rodents_tui.formats.checking import play_out
from rodents_tui.formats.errors import located
from rodents_tui.formats.files import write_atomic
from rodents_tui.formats.loading import source_name
from rodents_tui.formats.text import clean, counted, numbered
from rodents_tui.play.playback import Replay


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)
    parser.add_argument(
        "--moves", metavar="M", help="u d l r step, p drops a pellet, w waits; 3r2(ul) repeats"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="fixes the wanderers' moves")
    parser.add_argument("--json", action="store_true", help="print one JSON object per level")
    parser.add_argument(
        "--picture", metavar="OUT", help="write a .png of the last board, or a .gif of the game"
    )


def run(args: argparse.Namespace) -> int:
    chosen = select_levels(load_pack(args), args)
    with located("--moves"):
        given = None if args.moves is None else parse_moves(args.moves)
    broken = {number: errors for number, level in chosen if (errors := level.errors())}
    replays = [
        (number, level, parse_moves(level.solution) if given is None else given)
        for number, level in chosen
        if number not in broken
    ]
    if args.picture is not None:
        if len(chosen) > 1:
            raise CommandError(f"{source_name(args.file)}: a picture is of one level: give --level")
        for _, level, moves in replays:
            _write_picture(level, moves, args)
    elif replays and not args.json and _in_terminal():
        return _view(replays, args)
    for index, (number, level, moves) in enumerate(replays):
        game = Game(level, args.seed)
        errors = play_out(game, moves).errors
        if args.json:
            print_json(position_json(number, game, errors))
        else:
            note = "no stored solution" if given is None and not moves else _standing(game)
            if index > 0:
                print()
            print(numbered(number, level.title), game.board, *errors, note, sep="\n")
    if broken:
        number, errors = next(iter(broken.items()))
        message = f"{source_name(args.file)}: level {number}: {'; '.join(errors)}"
        if len(broken) > 1:
            message += f" ({len(broken) - 1} more cannot be played: see 'check')"
        raise CommandError(message)
    return 0


def _in_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _view(replays: list[tuple[int, Level, str]], args: argparse.Namespace) -> int:
    shown = [(level, moves) for _, level, moves in replays if moves or args.moves is not None]
    if not shown:
        raise CommandError(f"{source_name(args.file)}: no stored solution: give --moves")
    to_watch = [Replay(level, moves, args.seed) for level, moves in shown]
    return open_app(lambda navigator: navigator.open_viewer(to_watch))


def _write_picture(level: Level, moves: str, args: argparse.Namespace) -> None:
    ending = Path(args.picture).suffix.lower()
    if ending not in (".png", ".gif"):
        raise CommandError(f"{clean(args.picture)}: a picture's name must end in .png or .gif")
    try:
        from rodents_tui.art.pictures import gif_of, png_of  # It needs an extra.
    except ModuleNotFoundError:
        raise CommandError(
            "--picture needs Pillow, from the extra 'pictures': python -m pip install pillow"
        ) from None
    draw = gif_of if ending == ".gif" else png_of
    write_atomic(args.picture, draw(Game(level, args.seed), moves))


def _standing(game: Game) -> str:
    counts = f"{game.status} after {counted(game.moves, 'move')}"
    if game.pushes:
        counts += f", {counted(game.pushes, 'push')}"
    return f"{counts}. {game.outcome.reason}" if game.outcome else counts
