"""Fixtures that open pages in a real Chromium."""

import os
import shutil

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, which other modules must not see."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        # CI must not pass by leaving the pages untested.
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


class Tab:
    """A page that keeps what it does wrong: an error, a dialog, or a request for another file."""

    def __init__(self, browser):
        self.page = page = browser.new_page(reduced_motion="reduce", offline=True)
        self.address, self.faults, self.errors = "", [], []
        page.set_default_timeout(10_000)
        page.on("request", self._note_request)
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: line.type != "error" or self.errors.append(line.text))

    def _note_request(self, request):
        if not request.url.startswith((self.address, "data:")):
            self.faults.append(request.url)


@pytest.fixture(scope="module")
def shared_tab(browser):
    """A new tab starts a process, which costs more than most tests do."""
    return Tab(browser)


@pytest.fixture
def open_page(browser, shared_tab):
    """`open_page(path, width=…, dark=…)` opens a file offline, in place of the one before.

    Pass `own_tab=True` to change what outlasts a page, such as the clock. The test fails if the
    page logs an error, opens a dialog or asks for any other resource.
    """
    opened = {}

    def open_file(path, *, width=1100, height=850, dark=False, allow_errors=False, own_tab=False):
        tab = Tab(browser) if own_tab else shared_tab
        opened[tab], tab.address = allow_errors, path.as_uri()
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.emulate_media(color_scheme="dark" if dark else "light")
        tab.page.goto(tab.address)
        return tab.page

    yield open_file
    faults = []
    for tab, allow_errors in opened.items():
        faults += tab.faults + ([] if allow_errors else tab.errors)
        tab.faults, tab.errors = [], []
        if tab is not shared_tab:
            tab.page.close()
    assert faults == []


def in_view(locator):
    """Whether a point in the middle of each element shows that element, without any scrolling."""
    return locator.evaluate_all("""nodes => nodes.length > 0 && nodes.every((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })""")
