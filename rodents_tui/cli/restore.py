"""`restore`: merge a backup into the player's progress."""

import argparse
from pathlib import Path

from rodents_tui.cli.arguments import read_standard_input
from rodents_tui.cli.output import warn
from rodents_tui.formats.errors import located
from rodents_tui.formats.files import read_bytes
from rodents_tui.formats.loading import STDIN, source_name
from rodents_tui.store.backup import MAX_BACKUP_BYTES, read_backup, restore_backup
from rodents_tui.store.paths import settings_file
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import sound_store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup, or - for standard input")


def run(args: argparse.Namespace) -> int:
    with located(source_name(args.file)):
        if args.file == STDIN:
            data = read_standard_input(MAX_BACKUP_BYTES)
        else:
            data = read_bytes(Path(args.file), MAX_BACKUP_BYTES)
        backup = read_backup(data)
    with sound_store(warn) as store:
        report = restore_backup(backup, store, SettingsFile(settings_file(), warn))
    print(report)
    return 0
