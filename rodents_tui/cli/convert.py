"""`convert`: write levels in the format that a file's ending names."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from rodents_tui.cli.errors import CommandError
from rodents_tui.cli.levels import FILE_HELP, add_level_arguments, load_pack, select_levels
from rodents_tui.formats.errors import located
from rodents_tui.formats.files import write_atomic
from rodents_tui.formats.loading import source_name
from rodents_tui.formats.text import clean, counted
from rodents_tui.formats.writing import WRITERS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    parser.add_argument("out", metavar="OUT", help=f"a file ending in {', '.join(WRITERS)}")
    add_level_arguments(parser)
    parser.add_argument("--force", action="store_true", help="overwrite OUT if it exists")


def run(args: argparse.Namespace) -> int:
    out, out_name = Path(args.out), clean(args.out)
    writer = WRITERS.get(out.suffix.lower())
    if writer is None:
        raise CommandError(f"{out_name}: its ending must name a format: {', '.join(WRITERS)}")
    pack = load_pack(args)
    chosen = select_levels(pack, args)
    pack = replace(pack, levels=tuple(level for _, level in chosen))
    with located(source_name(args.file)):
        text = writer.convert(pack, first=chosen[0][0])
    if os.path.lexists(out) and not args.force:
        raise CommandError(f"{out_name}: already exists: give --force to overwrite it")
    write_atomic(out, text)
    left_out = writer.left_out(pack)
    note = f" The format has no place for: {', '.join(left_out)}." if left_out else ""
    print(f"Wrote {counted(len(chosen), 'level')} to {out_name}.{note}")
    return 0
