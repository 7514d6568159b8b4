import io

import pytest

from rodents_tui.cli import main
from rodents_tui.core.classic import LOSS_MESSAGE, WIN_MESSAGE

MENU = """
What action would you like the player to take?
U: Move Up
D: Move Down
L: Move Left
R: Move Right
P: Pellet
"""


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(typed, flags=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["classic", "--plain", *flags.split()]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return out

    return talk


def test_the_dialogue_word_for_word(talk):
    assert talk("2\n4\n3\n R \n", "--seed 382") == (
        "Welcome to THE RODENTS' REVENGE!\n"
        "How many rows are in the room? How many columns are in the room? "
        "How many rodents have invaded the MBCC? \n"
        f"R R R .\n. . . P\n3 rodents left to evict.\n{MENU}"
        "Player cannot move RIGHT and loses turn.\n"
        f"2 . . R\n. . . P\n3 rodents left to evict.\n{MENU}"
    )


def test_bad_answers_are_asked_again(talk):
    out = talk("x\n201\n1\n1\n3\n0\n3\n2\n")
    assert out.count("Rows must be a whole number from 1 to 200.\n") == 2
    assert out.count("Columns must be a whole number from 2 to 200.\n") == 1
    assert out.count("Rodents must be a whole number from 1 to 2.\n") == 2
    assert "R R P\n" in out


def test_only_what_the_flags_left_out_is_asked(talk):
    out = talk("3\n", "--rows 1 --rodents 1")
    assert (out.count("How many"), "R . P\n" in out) == (1, True)


def test_an_unknown_action_loses_the_turn(talk):
    out = talk("w\n" * 200, "--rows 1 --columns 2 --rodents 1 --seed 1")
    assert "Unrecognized action, please enter U, D, L, R or P. Player loses turn.\n" in out
    assert out.endswith(f". R\n1 rodents left to evict.\n{LOSS_MESSAGE}\n")


def test_a_win_follows_the_last_board(talk):
    out = talk("l\np\n" + "r\n" * 500, "--rows 1 --columns 6 --rodents 1 --seed 1")
    assert out.endswith(f". . . . . P\n0 rodents left to evict.\n{WIN_MESSAGE}\n")


def test_ctrl_c_ends_it_quietly(monkeypatch, capsys):
    class Interrupted:
        def readline(self):
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", Interrupted())
    assert (main(["classic", "--plain"]), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("classic --plain --rows 0", "Rows must be"),
        ("classic --rows 2 --columns 2 --rodents 4", "from 1 to 3"),
        ("classic --tick 0", "--tick"),
        ("classic --tick nan", "--tick"),
        ("classic --tick 1 --plain", "not allowed"),
        ("classic", "classic --plain"),
        ("play --level 2", "need a FILE"),
        ("play campaign --level 0", "no level 0"),
        ("absent.xsb", "no such file"),
    ],
)
def test_bad_usage_gets_one_message(capsys, words, cause):
    assert main(words.split()) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
