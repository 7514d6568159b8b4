"""How the editor looks. Each picture is taken once the solver has said its last word."""

import pytest

from tests.ui.driving import press, see
from tests.ui.editor.driving import editing, editing_copy

ROOM = ("#########", "#P.K.D.F#", "#.#######", "#..B....#", "#########")


def test_a_new_level(snap_compare):
    assert snap_compare(editing())


@pytest.mark.parametrize(
    ("key", "size"),
    [("", (80, 24)), ("", (200, 60)), *((key, (80, 24)) for key in "?egmi")],
    ids=["board", "large", "help", "settings", "size", "levels", "audit"],
)
def test_a_level_with_an_idle_box(snap_compare, key, size):
    async def settle(pilot):
        await see(pilot, "idle")
        await press(pilot, *key)

    app = editing_copy(*ROOM, title="Spare box", about=("key",))
    assert snap_compare(app, terminal_size=size, run_before=settle)
