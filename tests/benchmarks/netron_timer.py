"""Opens a model in Netron, in headless Chromium, and times it up to the drawn graph. Needs netron and playwright."""

import logging
import shutil
from pathlib import Path

import netron
from playwright.sync_api import sync_playwright

LOOPBACK = "127.0.0.1"
# No other host resolves, so nothing leaves the machine.
OFFLINE = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}", "--no-proxy-server"]
LONGEST_WAIT_MILLISECONDS = 20 * 60 * 1000

# Netron gives its body the class "default" once the graph is in the page. One frame later, it has been painted.
STOPWATCH = """
window.drawn = new Promise((resolve, reject) => {
    new MutationObserver(() => {
        if (document.body?.classList.contains('default'))
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
        else if (document.body?.classList.contains('alert'))
            reject(new Error(document.getElementById('message-text').innerText));
    }).observe(document, {subtree: true, attributeFilter: ['class']});
    setTimeout(() => reject(new Error('Netron drew no graph in time')), LONGEST_WAIT);
});
""".replace("LONGEST_WAIT", str(LONGEST_WAIT_MILLISECONDS))


def seconds_to_draw(model: Path, screenshot: Path | None = None) -> float:
    """From asking a running browser for the page. Starting the browser and Netron's server is not counted."""
    logging.basicConfig(level=logging.WARNING)
    address = netron.start(str(model), address=(LOOPBACK, 0), browse=False)
    url = f"http://{LOOPBACK}:{address[1]}"
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
            context = browser.new_context(viewport={"width": 1600, "height": 1000})
            # Without this cookie, Netron first waits for an answer to its question about cookies.
            context.add_cookies([{"name": "consent", "value": "1", "url": url}])
            page = context.new_page()
            page.add_init_script(STOPWATCH)
            page.goto(url, wait_until="commit")
            seconds = float(page.evaluate("window.drawn"))
            if screenshot:
                page.wait_for_timeout(1000)
                page.screenshot(path=screenshot, timeout=LONGEST_WAIT_MILLISECONDS)
            browser.close()
    finally:
        netron.stop(address)
    return seconds
