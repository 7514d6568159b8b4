"""`backup`: write all of the player's progress as one file."""

import argparse

from rodents_tui.cli.arguments import add_out_arguments, write_out
from rodents_tui.cli.output import warn
from rodents_tui.formats.text import clean
from rodents_tui.store.backup import make_backup
from rodents_tui.store.paths import settings_file
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import sound_store


def configure(parser: argparse.ArgumentParser) -> None:
    add_out_arguments(parser, "the file to write, such as progress.json")


def run(args: argparse.Namespace) -> int:
    with sound_store(warn) as store:
        data = make_backup(store, SettingsFile(settings_file(), warn))
    remark = write_out(args, data)
    print(f"Wrote your progress to {clean(args.out)}.{remark}")
    return 0
