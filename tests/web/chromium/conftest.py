import pytest

from tests.web.hosting import SCREENSHOTS, SITE, serving
from tests.web.visiting import DESKTOP, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address():
    """The site, in a folder of a host."""
    with serving(SITE) as address:
        yield address


@pytest.fixture
def new_profile(browser, request):
    """Make a browser profile. Its tabs must raise no error, and ask nothing of another host."""
    contexts, asked, errors = [], [], []

    def make(device=DESKTOP):
        context = browser.new_context(**device, permissions=["clipboard-read", "clipboard-write"])
        context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        for number, page in enumerate(context.pages, 1):
            page.screenshot(path=SCREENSHOTS / f"{request.node.name}-{number}.png")
        context.close()
    assert [url for url in asked if not url.startswith("http://127.0.0.1:")] == []
    assert errors == []


@pytest.fixture
def profile(new_profile):
    return new_profile()
