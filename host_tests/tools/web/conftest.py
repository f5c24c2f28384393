"""Every test here reaches no host but its own on the loopback, and no serial port but its own stand-ins."""

import pytest

from steinreich.tools.web.browser import chromium
from support.web_host import Host, built
from support.web_tab import IN_THE_PAGE, Tab

PATIENCE_MS = 120_000
# A small window, because the browser paints it without a graphics card.
USUAL = {"locale": "en-GB", "service_workers": "block", "viewport": {"width": 620, "height": 400}}


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which must not outlast these tests."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "host")
    yield host
    host.close()


@pytest.fixture
def new_context(browser, host):
    """Makes a browser profile. An exception in a page, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(
            (host.url, f"{host.origin}/serial/", f"{host.origin}/favicon", "blob:", "chrome")
        ):
            faults.append(request.url)

    def new_context(**options):
        context = browser.new_context(**USUAL | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(IN_THE_PAGE)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", note)
        contexts.append(context)
        return context

    yield new_context
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def new_tab(new_context, host):
    """Makes a tab for the page that plays, in a fresh profile or in the one of the tab `beside`."""
    host.publish(built())
    return lambda beside=None, **options: Tab(beside.page.context if beside else new_context(**options), host.url)
