"""Stand-ins for the generator's puzzles, and for its process."""

import asyncio

from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.title import TitleScreen
from tests.ui.driving import app_on, level

SIZES = [(1, 1), (2, 30), (120, 2), (20, 6), (43, 12), (200, 60)]


def corridor(par):
    """Return a puzzle that is won by going right."""
    row = "#P" + "." * (par - 1) + "F#"
    edge = "#" * len(row)
    return level(edge, row, edge, title=f"Corridor {par}", solution="r" * par)


class IdleGenerator:
    """Takes requests, and never makes a puzzle."""

    def __init__(self):
        self.requests = []
        self.on_headway = None

    def start(self, request):
        self.requests.append(request)
        return asyncio.get_running_loop().create_future()

    def cancel(self):
        self.requests.clear()

    async def close(self):
        pass


def app_with(puzzles, screen_class=TitleScreen, *arguments):
    """Return an app in which these puzzles have been made, and no other will be."""
    return with_puzzles(app_on(screen_class, *arguments), puzzles)


def app_opening(request, puzzles):
    return with_puzzles(RodentsApp(lambda navigator: navigator.open_puzzle(request)), puzzles)


def with_puzzles(app, puzzles):
    app.generator = IdleGenerator()
    for request, puzzle in puzzles.items():
        request.keep(app.store, puzzle)
    return app
