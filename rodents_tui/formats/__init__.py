"""Text to levels and back, one module per format.

>>> (level,) = read_pack('[[level]]\\nmap = "P.Bo"').levels
>>> problems(level)
[]
>>> to_lurd(decode_share(encode_share(level)), "2r")
'rR'
"""

from rodents_tui.formats.checking import problems
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.loading import load
from rodents_tui.formats.moves import parse_moves, to_lurd
from rodents_tui.formats.pack import read_pack, write_pack
from rodents_tui.formats.share import decode_share, encode_share

__all__ = [
    "FormatError",
    "decode_share",
    "encode_share",
    "load",
    "parse_moves",
    "problems",
    "read_pack",
    "to_lurd",
    "write_pack",
]
