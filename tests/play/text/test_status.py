from rodents_tui.play.text.spans import Span, labelled, width_of
from rodents_tui.play.text.status import status_line

COUNTERS = labelled({"Moves": 120, "Rodents": 2, "Coins": "0/4"}.items())
NOTE = [Span(" par 83 ")]


def line(width, *, is_urgent=False):
    left, right = status_line(COUNTERS, "47. The Executive Suite", NOTE, width, is_urgent=is_urgent)
    assert width_of(left + right) <= width
    return "".join(span.text for span in left + right)


def test_the_name_is_the_last_thing_to_give_way():
    assert line(80) == " Moves 120  Rodents 2  Coins 0/4  47. The Executive Suite  par 83 "
    assert line(63) == " Moves 120 Rodents 2 Coins 0/4 47. The Executive Suite  par 83 "
    assert line(55) == " Moves 120 Rodents 2 Coins 0/4 47. The Executive Suite "
    assert line(45) == " Moves 120 Rodents 2 Coins 0/4 47. The Execu…"


def test_an_urgent_note_outlasts_the_name():
    assert line(45, is_urgent=True) == " Moves 120 Rodents 2 Coins 0/4 par 83 "
