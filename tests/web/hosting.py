"""The built site, served on loopback, and what the tests of every browser share."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from assets.scripts.build_site import ROOT

SITE = ROOT / "site"
SCREENSHOTS = ROOT / "screenshots"
PATIENCE = 240  # seconds
ROOM = "######\n#@$ .#\n######\n"

# These are functions in JavaScript, to run in the page.
SCREEN_TEXT = """() => {
    const { buffer, rows } = document.getElementById("terminal").terminal;
    const line = (_, y) => buffer.active.getLine(y).translateToString(true);
    return Array.from({ length: rows }, line).join("\\n");
}"""
BOARD_BOX = """() => {
    const canvas = document.getElementById("pictures");
    const { view, image } = canvas.boardInView() ?? {};
    const { x, y } = canvas.getBoundingClientRect();
    if (!view) return null;
    return { x: x + view.left, y: y + view.top, side: view.side, columns: image.width / 16 };
}"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
IS_CACHED = """async build => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { active, installing, waiting } = registration ?? {};
    const names = await caches.keys();
    const isSettled = active?.state === "activated" && !installing && !waiting;
    return isSettled && names.length === 1 && names[0].endsWith(build);
}"""

_FOLDER = "/some/folder"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, on_request, **options):
        self._on_request = on_request
        super().__init__(*arguments, **options)

    def translate_path(self, path):
        self._on_request(path)
        is_inside = path.startswith(_FOLDER)
        return super().translate_path(path.removeprefix(_FOLDER) if is_inside else "/absent")

    def log_message(self, *_):
        pass


class _CleanUrlHandler(_Handler):
    """A host that redirects index.html to its folder, as many static hosts do."""

    def do_GET(self):
        if not self.path.endswith("/index.html"):
            super().do_GET()
            return
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        self.send_header("Content-Length", "0")
        self.end_headers()


@contextmanager
def serving(folder, *, clean_urls=False, on_request=lambda path: None):
    """Serve a site as a folder of a host, with no special headers, and yield its address."""
    assert folder.exists(), "Build the site first: nox -s web"
    handler_class = _CleanUrlHandler if clean_urls else _Handler
    handler = partial(handler_class, directory=folder, on_request=on_request)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_FOLDER}/"
        finally:
            server.shutdown()


def build_of(site):
    return next(path.name for path in site.iterdir() if path.is_dir())


def other_page(address):
    """Return the address of a page of the same host that is not the game."""
    return f"{address}{build_of(SITE)}/licences.txt"
