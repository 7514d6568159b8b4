import pytest

from rodents_tui.formats.text import clean, decode, quote


def test_clean_strips_control_codes_and_keeps_the_rest():
    assert clean("\x1b[1m[b]é\x9b\u202e\0 猫\u200d") == "[b]é 猫\u200d"


def test_clean_makes_one_line():
    assert clean("a\r\nb\tc\nd") == "a b c d"


def test_quote_escapes_and_shortens():
    assert quote("\x1b" + "a" * 100) == "'\\x1b" + "a" * 39 + "…'"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_decode_tells_the_encoding_and_the_line_ends(encoding, end):
    assert decode(f"Café’s{end}{end}#{end}".encode(encoding)) == "Café’s\n\n#\n"


def test_decode_uses_a_declared_encoding_only_if_it_can():
    assert decode("Ящик".encode("cp1251"), "windows-1251") == "Ящик"
    assert decode(b"\xe9\x81", "no-such-encoding") == "é\x81"
