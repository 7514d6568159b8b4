"""`replay`: play a move string, or each level's stored solution."""

import argparse
import sys

from rodents_tui.cli.errors import CommandError
from rodents_tui.cli.levels import (
    FILE_HELP,
    add_level_arguments,
    heading,
    load_pack,
    print_json,
    select_levels,
)
from rodents_tui.cli.screen import open_app
from rodents_tui.core import Game, Level, TrashCompactor
from rodents_tui.formats import parse_moves
from rodents_tui.formats.checking import play_out
from rodents_tui.formats.errors import located
from rodents_tui.formats.loading import source_name
from rodents_tui.formats.text import counted
from rodents_tui.ui.destinations import Replay, ToViewer


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)
    parser.add_argument(
        "--moves", metavar="M", help="u d l r step, p drops a pellet, w waits; 3r2(ul) repeats"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="fixes the wanderers' moves")
    parser.add_argument("--json", action="store_true", help="print one JSON object per level")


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
    if replays and not args.json and _in_terminal():
        return _view(replays, args)
    for index, (number, level, moves) in enumerate(replays):
        game = Game(level, args.seed)
        errors = play_out(game, moves).errors
        if args.json:
            print_json({"level": number, "title": level.title, **_fields(game), "errors": errors})
        else:
            note = "no stored solution" if given is None and not moves else _standing(game)
            print("\n" * bool(index) + heading(number, level), game.board, *errors, note, sep="\n")
    if broken:
        number, errors = next(iter(broken.items()))
        others = f" ({len(broken) - 1} more cannot be played: see 'check')" * (len(broken) > 1)
        raise CommandError(f"{source_name(args.file)}: level {number}: {'; '.join(errors)}{others}")
    return 0


def _in_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _view(replays: list[tuple[int, Level, str]], args: argparse.Namespace) -> int:
    shown = [(level, moves) for _, level, moves in replays if moves or args.moves is not None]
    if not shown:
        raise CommandError(f"{source_name(args.file)}: no stored solution: give --moves")
    return open_app(ToViewer([Replay(level, moves, args.seed) for level, moves in shown]))


def _fields(game: Game) -> dict[str, object]:
    return {
        "status": game.status.value,
        "board": game.board.rows(),
        "moves": game.moves,
        "pushes": game.pushes,
        "coins": game.coins,
        "switch": game.switch_on,
        "cooldowns": [compactor.cooldown for compactor in game.board.find(TrashCompactor)],
        "rodents_left": game.rodents_left,
        "pellets_left": game.pellets_left,
    }


def _standing(game: Game) -> str:
    counts = f"{game.status} after {counted(game.moves, 'move')}"
    if game.pushes:
        counts += f", {counted(game.pushes, 'push')}"
    return f"{counts}. {game.outcome.reason}" if game.outcome else counts
