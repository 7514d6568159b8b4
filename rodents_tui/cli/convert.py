"""`convert`: write levels in the format that a file's ending names."""

import argparse
from pathlib import Path

from rodents_tui.cli.arguments import (
    FILE_HELP,
    GUESSED,
    add_level_arguments,
    add_out_arguments,
    load_file,
    select_levels,
    write_out,
)
from rodents_tui.cli.output import CommandError
from rodents_tui.formats.errors import located
from rodents_tui.formats.loading import source_name
from rodents_tui.formats.losses import listed
from rodents_tui.formats.text import clean, counted
from rodents_tui.formats.writing import WRITERS, convert


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    add_out_arguments(parser, f"a file ending in {', '.join(WRITERS)}")
    add_level_arguments(parser)


def run(args: argparse.Namespace) -> int:
    out, out_name = Path(args.out), clean(args.out)
    if (ending := out.suffix.lower()) not in WRITERS:
        raise CommandError(f"{out_name}: its ending must name a format: {', '.join(WRITERS)}")
    contents = load_file(args)
    chosen = select_levels(contents.pack, args)
    if args.level is not None:
        contents = contents.only(args.level - 1)
    with located(source_name(args.file)):
        text, left_out = convert(contents, ending, all_solutions=False)
    overwritten = write_out(args, text)
    # A pack has a place for everything, and the format may have one for what was never read.
    unfit = [each for each in left_out if ending != ".toml" and each not in contents.passed_over]
    others = [each for each in left_out if each not in unfit]
    note = listed("The format has no place for", unfit) + listed("Left out", others)
    print(f"Wrote {counted(len(chosen), 'level')} to {out_name}.{note}{overwritten}")
    if contents.is_guessed:
        print(f"{source_name(args.file)}: {GUESSED}")
    return 0
