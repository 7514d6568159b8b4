"""Pieces from other packages, with the example in assets/ice."""

import subprocess
import sys
import tomllib

import pytest

from rodents_tui.core import LEGEND
from rodents_tui.formats import decode_share, encode_share, load, problems, read_pack, write_pack
from tests.cli.commands import run
from tests.third_party import ROOT

ICE = "ice = rodents_ice:Ice"
RINK = ROOT / "assets" / "ice" / "rink.toml"
OTHERS = """
from rodents_tui.core import Box, Entity
class Thief(Entity): symbol = "B"
class Twin(Entity): symbol = "~"
class Long(Entity): symbol = "ab"
class Plus(Entity): symbol = "+"
class Crate(Box): symbol, symbol_on_pad = "x", "X"
class Needy(Entity):
    symbol = "n"
    def __init__(self, size): pass
class Blank(Entity):
    symbol = "%"
    sprite = property(lambda self: 1 / 0)
class Numbers(Entity): symbol, sprite = "%", (1, 2)
class Stiff(Entity):
    symbol = "%"
    def pose(self, game): return 1 / 0
class Portal(Entity):
    symbol = "%"
    def pose(self, game): return str(game.board.find(Portal)[1].position)
"""


def test_the_example_declares_its_piece():
    project = tomllib.loads((RINK.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["entry-points"] == {"rodents_tui.pieces": {"ice": "rodents_ice:Ice"}}


def test_a_piece_is_played_solved_and_audited(install_pieces, capsys):
    install_pieces(ICE)
    assert run(capsys, "replay", RINK, "--json").objects[0]["status"] == "won"
    assert run(capsys, "solve", RINK, "--json").objects[0]["result"] == "solved"
    ran = run(capsys, "check", RINK, "--audit", "--json")
    assert (ran.status, ran.err) == (0, "")
    assert "ice" in ran.objects[0]["audit"]["needs"]


def test_a_piece_goes_through_packs_grids_and_share_codes_as_version_2(install_pieces):
    install_pieces(ICE, "crate = more_pieces:Crate", source=OTHERS)
    pack = read_pack('[[level]]\nmap = "P~FX"\n[[level]]\ngrid = "P ~+c F IS"')
    assert [problems(level) for level in pack.levels] == [[], []]
    assert pack.levels[1].rows == ("PcF=",)
    assert read_pack(write_pack(pack)) == pack
    code = encode_share(pack.levels[0])
    assert code.startswith("rodents2:")
    assert decode_share(code).errors() == []


def test_a_level_names_the_piece_that_is_missing():
    (error,) = load(RINK).levels[0].errors()
    assert error == "unknown character '~' at 2,2: a typo, or a piece not installed"


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("absent:Piece", "ModuleNotFoundError"),
        ("os:getcwd", "it is not a subclass of Entity"),
        ("more_pieces:Thief", "the character 'B' is taken"),
        ("more_pieces:Twin", "the character '~' is taken"),
        ("more_pieces:Plus", "the character '+' is taken"),
        ("more_pieces:Long", "its symbol must be one character"),
        ("more_pieces:Needy", "TypeError"),
        ("more_pieces:Blank", "its sprite raises ZeroDivisionError"),
        ("more_pieces:Numbers", "its sprite must be rows of text"),
        ("more_pieces:Stiff", "its pose raises ZeroDivisionError"),
    ],
)
def test_a_bad_piece_gets_one_message_and_the_rest_work(target, cause, install_pieces, capsys):
    install_pieces(ICE, f"other = {target}", source=OTHERS)
    ran = run(capsys, "check", RINK, RINK)
    assert (ran.status, ran.err.count("\n")) == (0, 1)
    assert f"The piece 'other' ({target}) is left out: {cause}" in ran.err


def test_a_package_that_exits_as_it_loads_is_left_out(install_pieces, capsys):
    install_pieces(ICE, "other = more_pieces:X", source="raise SystemExit('no')")
    assert run(capsys, "replay", RINK).status == 0


def test_a_level_of_the_games_own_pieces_keeps_the_games_legend(install_pieces):
    install_pieces(ICE)
    assert read_pack('[[level]]\ngrid = "P F IS"').levels[0].legend is LEGEND


def test_opening_the_campaign_looks_nothing_up():
    script = (
        "from rodents_tui.formats import load, plugins; load('campaign'); "
        "print(plugins.installed_legend.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"0"


def test_a_piece_whose_pose_needs_its_twin_is_kept(install_pieces):
    install_pieces("portal = more_pieces:Portal", source=OTHERS)
    assert read_pack('[[level]]\nmap = "P%%F"').levels[0].errors() == []
