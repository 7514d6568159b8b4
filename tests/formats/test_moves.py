import pytest
from hypothesis import given
from hypothesis import strategies as st

from rodents_tui.core import Level
from rodents_tui.formats import FormatError, parse_moves, to_lurd
from rodents_tui.formats.moves import count_moves


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("", ""),
        ("UdLrPw", "udlrpw"),
        (" u\td\r\nl ", "udl"),
        ("3r2(ul)", "rrrulul"),
        ("2(u2(dl))r", "udldludldlr"),
        ("1\n0r", "r" * 10),
        ("02u(l)", "uul"),
        ("(" * 20 + "u" + ")" * 20, "u"),
    ],
)
def test_a_move_string_is_written_out(text, moves):
    assert parse_moves(text) == moves


def test_the_longest_move_string_is_read():
    assert len(parse_moves("1000(1000r)")) == 1_000_000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ud x", "'x' at character 4 is not a move"),
        ("u\x1b", r"'\\x1b' at character 2"),
        ("²u", "'²' at character 1"),
        ("u3", "the count 3 has nothing after it"),
        ("(u3)", "the count 3 has nothing after it"),
        ("0u", "a count must be 1 or more"),
        ("2(u", "never closed"),
        ("u)", "closes no group"),
        ("(" * 21 + "u" + ")" * 21, "the limit is 20"),
        ("1000(1000r)u", "the limit is 1,000,000"),
        ("999(999(999r))", "the limit is 1,000,000"),
        ("9" * 5000 + "r", "the limit is 1,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_move_string_says_why(text, message):
    with pytest.raises(FormatError, match=message):
        parse_moves(text)


def _group(parts):
    return "(" + "".join(code for code, _ in parts) + ")", "".join(plain for _, plain in parts)


def _repeated(items):
    return st.builds(lambda n, item: (f"{n}{item[0]}", item[1] * n), st.integers(1, 11), items)


_letters = st.sampled_from("udlrpw").map(lambda letter: (letter, letter))
_runs = _letters | _repeated(_letters)
_groups = st.lists(_runs | _repeated(st.lists(_runs, max_size=3).map(_group))).map(_group)


@given(_groups)
def test_counts_and_groups_expand_to_what_they_stand_for(case):
    code, plain = case
    assert parse_moves(code) == parse_moves(code[1:-1]) == plain
    assert count_moves(code) == count_moves(code[1:-1]) == len(plain)


def test_lurd_marks_pushes_and_leaves_out_what_is_not_a_move():
    assert to_lurd(Level.from_map("P.B.o", push_limit=1), "uRw2rll") == "rRR"
