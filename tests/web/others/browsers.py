"""Firefox and WebKit, driven by Selenium."""

import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from selenium import webdriver
from selenium.common.exceptions import InvalidSessionIdException, WebDriverException
from selenium.webdriver import ActionChains, Keys

from rodents_tui.formats import load
from tests.web.hosting import PATIENCE, SCREEN_TEXT

_ARROWS = {"u": Keys.UP, "d": Keys.DOWN, "l": Keys.LEFT, "r": Keys.RIGHT}
# Left to itself, Firefox asks other hosts for updates, lists and more.
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def program(*names, package):
    """Return the first of some programs that is there, or else fail and say where to get it."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"This needs {names[0]} on the PATH, from {package}.", False)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", package="Debian's firefox-esr")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver", package="conda-forge's geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    driver_program = program("WebKitWebDriver", package="Debian's webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver_program)) as driver:
        yield driver


class Browser:
    """A browser, at whichever of its tabs was opened or chosen last."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.get(address)
        self.wait_to_play()

    def open_tab(self, address):
        """Open the game in another tab, and return the one that was left."""
        left = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.open(address)
        return left

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.driver.execute_script(script, argument)

    def wait_for(self, function, argument=None):
        deadline = time.monotonic() + PATIENCE
        while not self._holds(function, argument):
            assert time.monotonic() < deadline, f"waited in vain for {argument!r}: {self.words()}"
            time.sleep(0.2)

    def wait_to_play(self):
        self.wait_for("() => document.getElementById('mirror')?.children.length")
        self.wait_for("state => document.body.dataset.state === state", "playing")

    def words(self):
        return self.run("() => document.body.innerText")

    def hear(self, text):
        self.wait_for("text => document.getElementById('mirror').textContent.includes(text)", text)

    def see(self, text):
        self.wait_for(f"text => ({SCREEN_TEXT})().includes(text)", text)

    def see_cover(self, text):
        self.wait_for("text => document.getElementById('cover').innerText.includes(text)", text)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def win(self, number):
        """Play a room of the campaign from its start, and wait until the win is kept."""
        self.hear("Moves 0")
        moves = load("campaign").levels[number - 1].solution.lower()
        self.press(*(_ARROWS[move] for move in moves))
        self.hear("You win")
        self.wait_until_kept()

    def wait_until_kept(self):
        self.run("() => dispatchEvent(new Event('blur'))")
        self.wait_for("() => !('isSaving' in document.body.dataset)")

    @contextmanager
    def without_its_network_process(self):
        """End the process that holds this WebKit's connections to IndexedDB. It starts another.

        That also ends WebDriver's session, so the browser is closed from here afterwards.
        """
        children = psutil.Process(self.driver.service.process.pid).children(recursive=True)
        (network,) = (each for each in children if each.name().startswith("WebKitNetwork"))
        window = network.parent()
        network.kill()
        try:
            yield
        finally:
            window.terminate()

    def _holds(self, function, argument):
        try:
            return self.run(function, argument)
        except InvalidSessionIdException:
            raise
        except WebDriverException:  # The page is being loaded.
            return False
