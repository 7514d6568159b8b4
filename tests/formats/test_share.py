import base64
import textwrap
import zlib
from dataclasses import replace

import pytest
from hypothesis import given

from rodents_tui.core import Level
from rodents_tui.formats import FormatError, decode_share, encode_share, load
from rodents_tui.formats.share import is_share_code
from tests.formats.strategies import levels

LEVEL = Level.from_map("#####\n#P.H#\n#.B.#\n#####", title="Pantry", pellets=1)
CODE = "rodents1:QxgWkJhXUlSJZhySRqCuAD0PsGYnkF6ooFItAKH6cUQ"


def code_for(payload):
    packed = zlib.compress(payload, wbits=-15)
    body = base64.urlsafe_b64encode(packed + zlib.crc32(packed).to_bytes(4, "big"))
    return "rodents1:" + body.decode().rstrip("=")


def test_a_code_that_was_once_given_out_still_opens():
    assert decode_share(CODE) == LEVEL


def test_a_small_level_fits_one_line_of_a_terminal():
    assert len(encode_share(LEVEL)) < 80


@given(levels)
def test_a_code_holds_all_of_a_level_but_its_solutions(level):
    level = replace(level, about=tuple(rule for rule in level.about if rule != "love"))
    assert decode_share(encode_share(level)) == replace(level, solution="", solution_all_coins="")


def test_the_largest_map_has_a_code():
    level = Level(("P" + ".#BK" * 49 + "..F",) + ("#c.T" * 50,) * 199)
    assert decode_share(encode_share(level)) == level


@pytest.mark.parametrize(
    "text", [f"  {CODE}\n", f"`{CODE}`", "\r\n  ".join(textwrap.wrap(CODE, 20)), f"'{CODE}'."]
)
def test_a_code_may_be_wrapped_or_quoted(text, tmp_path):
    (tmp_path / "code.txt").write_text(text, encoding="utf-8")
    assert load(text).levels == load(tmp_path / "code.txt").levels == (LEVEL,)


def test_a_file_name_is_not_a_code():
    assert not any(map(is_share_code, ["rodents.toml", "rodents1.xsb", "C:\\rodents1", ""]))


def test_every_slip_and_every_cut_is_noticed():
    for at in range(len("rodents1:"), len(CODE)):
        slip = "B" if CODE[at] == "A" else "A"
        for damaged in (CODE[:at], CODE[:at] + slip + CODE[at + 1 :], f"{CODE[:at]}é{CODE[at:]}"):
            with pytest.raises(FormatError, match="share code: it is damaged or cut short"):
                decode_share(damaged)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("hello", "must begin with 'rodents1:'"),
        ("rodents99:abc", "it has version 99"),
        ("rodents1:" + "A" * 300_000, "the limit is 128 KB"),
        (code_for(b" " * 10_000_000), "the limit is 128 KB"),
        (code_for(b"[]"), "does not hold a level"),
        (code_for(b"[" * 100_000), "does not hold a level"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_code_says_why(code, message):
    with pytest.raises(FormatError, match=message):
        decode_share(code)


def test_a_code_is_held_to_the_same_keys_as_a_pack():
    level = decode_share(code_for(b'{"map": "PF", "title": "a\\u001bb", "seed": null}'))
    assert (level.title, level.errors()) == ("ab", ["seed must be a whole number, not None"])


@pytest.mark.parametrize(
    "text",
    [
        f"[12:30] ann: try {CODE} if you dare, it's hard",
        f"look: {CODE[:30]} {CODE[30:]} and tell me",
        f"https://example.org/play/#{CODE}",
        f"<https://example.org/#{CODE.replace(':', '%3A')}>",
    ],
)
def test_a_code_is_found_in_a_line_or_a_link(text):
    assert load(text).levels == (LEVEL,)


def test_a_file_that_only_mentions_a_code_is_not_one():
    assert not is_share_code(f'# {CODE}\n[[level]]\nmap = "PF"')
