import subprocess

import pytest

from tests.web.hosting import SCREENSHOTS, SITE, serving
from tests.web.others.browsers import Browser, firefox, program, webkit


@pytest.fixture(scope="session")
def display():
    """A screen for the browsers that nobody sees."""
    xvfb = [program("Xvfb", package="Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as process:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", f":{process.stdout.readline().strip()}")
            patch.setenv("NO_AT_BRIDGE", "1")  # WebKit would wait for a screen reader.
            patch.setenv("SE_OFFLINE", "true")  # Selenium is to download nothing.
            yield
        process.terminate()


@pytest.fixture(scope="session")
def address():
    with serving(SITE) as address:
        yield address


@pytest.fixture(params=[firefox, webkit])
def browser(request, display):
    """A browser with nothing stored."""
    with request.param() as driver:
        driver.set_window_size(1000, 700)
        yield Browser(driver)
        if len(driver.window_handles) == 1:  # WebKit waits for ever to draw a tab that is behind.
            SCREENSHOTS.mkdir(exist_ok=True)
            driver.save_screenshot(str(SCREENSHOTS / f"{request.node.name}.png"))
