from rodents_tui.formats.text import clean, quote


def test_clean_strips_control_codes_and_keeps_the_rest():
    assert clean("\x1b[1m[b]é\x9b\u202e\0 猫\u200d") == "[b]é 猫\u200d"


def test_clean_makes_one_line():
    assert clean("a\r\nb\tc\nd") == "a b c d"


def test_quote_escapes_and_shortens():
    assert quote("\x1b" + "a" * 100) == "'\\x1b" + "a" * 39 + "…'"
