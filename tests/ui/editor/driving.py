"""Open the editor without a terminal, and work its mouse."""

from textual.events import MouseDown, MouseMove, MouseUp

from rodents_tui.core import Level
from rodents_tui.editor.files import open_document
from rodents_tui.ui.app import RodentsApp
from tests.ui.driving import press

HAND_WRITTEN = """\
# My first pack.
format = 1
title = "Cellar"  # for now

# The easy one.
[[level]]
title = "One"
solution = "3r"  # checked
map = '''
P..F
....
'''

# The one with a key.
[[level]]
title = "Two"
map = "PKDF"
"""


def editing(source=None):
    document = open_document(source and str(source))
    return RodentsApp(lambda navigator: navigator.open_editor(document))


def editing_copy(*rows, **settings):
    return RodentsApp(lambda navigator: navigator.open_editor(Level(rows, **settings)))


def hand_written(folder):
    path = folder / "cellar.toml"
    path.write_text(HAND_WRITTEN, encoding="utf-8")
    return path


def level_in(app):
    return app.screen.document.level


async def answer(pilot, text):
    """Replace what a prompt offers, and accept it."""
    await press(pilot)
    pilot.app.screen.field.value = text
    return await press(pilot, "enter")


async def drag(pilot, *cells, button=1):
    board = pilot.app.screen.board
    steps = [(MouseDown, cells[0]), *((MouseMove, cell) for cell in cells), (MouseUp, cells[-1])]
    for kind, (column, row) in steps:
        x = board.region.x + board.columns_of(column).start
        y = board.region.y + board.rows_of(row).start
        pilot.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))
        await pilot.pause()
    return await press(pilot)
