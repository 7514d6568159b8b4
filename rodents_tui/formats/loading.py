"""Open whatever the player names, telling its format by content."""

from pathlib import Path

from rodents_tui.core import Pack, Position
from rodents_tui.formats import campaign
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.files import read_bytes
from rodents_tui.formats.pack import read_pack
from rodents_tui.formats.share import decode_share, is_share_code
from rodents_tui.formats.text import clean, decode


def load(source: str | Path, *, start: Position | None = None) -> Pack:
    """Return the levels of a file, of `"campaign"` or of a share code."""
    if source == campaign.NAME:
        return campaign.campaign_pack()
    if isinstance(source, str) and is_share_code(source):
        return Pack((decode_share(source),))
    with located(source_name(source)):
        pack = read_pack(decode(read_bytes(Path(source))))
        if not pack.levels:
            raise FormatError("no level found")
        return pack


def source_name(source: str | Path) -> str:
    """Return what messages call a source."""
    return "share code" if isinstance(source, str) and is_share_code(source) else clean(str(source))
