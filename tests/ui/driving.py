"""Drive the app without a terminal, and read its screen."""

import asyncio

from textual.events import Key, Paste

from rodents_tui.core import Level, Pack
from rodents_tui.formats.campaign import campaign_level
from rodents_tui.play.stages import FileStage
from rodents_tui.store.results import Win
from rodents_tui.ui.app import RodentsApp

KEYS = {"u": "up", "d": "down", "l": "left", "r": "right", "p": "p", "w": "."}


def level(*rows, **settings):
    return Level(rows, **settings)


def app_on(screen_class, *arguments):
    """Return an app that starts on a screen of that class."""
    return RodentsApp(lambda navigator: navigator.app.push_screen(screen_class(*arguments)))


def app_playing(*levels):
    """Return an app at the first of some levels, as if they came from a file."""
    return app_at(FileStage.at(Pack(levels), "levels.toml", 1))


def app_at(stage):
    return RodentsApp(lambda navigator: navigator.open_game(stage))


def app_picking(pack, source="levels.toml"):
    return RodentsApp(lambda navigator: navigator.open_pack(pack, source))


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def press(pilot, *keys):
    """Press keys in one burst, which is far quicker than `pilot.press`, and return the screen."""
    for key in keys:
        pilot.app.post_message(Key(key, key if len(key) == 1 else None))
    await pilot.pause()
    await pilot.pause()
    return screen_text(pilot.app)


async def paste(pilot, text):
    """Paste as a terminal does, and return the screen."""
    pilot.app.post_message(Paste(text.replace("\n", "\r")))
    return await press(pilot)


async def play(pilot, moves):
    return await press(pilot, *(KEYS[move] for move in moves))


async def see(pilot, text):
    """Wait for some text to appear, and return the screen."""
    for _ in range(500):
        if text in (screen := screen_text(pilot.app)):
            return screen
        await asyncio.sleep(0.05)
    raise AssertionError(f"{text!r} never appeared:\n{screen}")


async def until(condition):
    """Wait for a condition to hold."""
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.05)


async def click_cell(pilot, x, y):
    board = pilot.app.screen.board
    await pilot.click(board, offset=(board.columns_of(x).start, board.rows_of(y).start))
    return await press(pilot)


async def click_text(pilot, text):
    lines = (await see(pilot, text)).splitlines()
    y = max(y for y, line in enumerate(lines) if text in line)
    await pilot.click(offset=(lines[y].index(text), y))
    return await press(pilot)


def having_cleared(app, numbers):
    """Give the app's player a slow win in each of these campaign levels."""
    app.store.results.record_all((campaign_level(number), Win("r" * 99)) for number in numbers)
    return app
