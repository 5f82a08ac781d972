"""The demo in a real browser, at the width of a phone."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from cli.preview import TICK_SECONDS
from cogs.kit.config import ROOT

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE_MS = 60_000
WATCH_PICTURES = """() => {
  window.broken = 0;
  (function look() {
    const pictures = [...document.querySelectorAll("img.gallery-image")];
    window.broken += pictures.filter((picture) => picture.checkVisibility() && !picture.naturalWidth).length;
    requestAnimationFrame(look);
  })();
}"""


@pytest.fixture
def address(tmp_path):
    command = [sys.executable, ROOT / "launch.py", "demo"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()
            assert demo.communicate(timeout=30)[1] == ""


@pytest.mark.skipif(BROWSER is None and not os.environ.get("CI"), reason="no Chromium is installed")
def test_a_visitor_is_dealt_in_and_plays_against_the_computer(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE).new_page(
            viewport={"width": 390, "height": 844}
        )
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)

        page.get_by_role("button", name="Begin with 3 computers").click()
        page.get_by_role("button", name="No, deal the rest").click()
        expect(page.get_by_text("Tap a card for").last).to_be_visible(timeout=PATIENCE_MS)

        hand = page.get_by_alt_text(re.compile("^Your 14 cards")).last
        expect(hand).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE_MS)
        expect(page.get_by_alt_text(re.compile("Ready.*Ready.*Ready", re.I | re.S)).last).to_be_visible(
            timeout=PATIENCE_MS
        )

        page.evaluate(WATCH_PICTURES)
        page.locator("button.is-icon-only").first.click()
        expect(page.get_by_text("(partner)").last).to_be_visible(timeout=PATIENCE_MS)
        expect(page.get_by_role("button", name="More").last).to_be_in_viewport(timeout=PATIENCE_MS)
        assert page.evaluate("window.broken") == 0
        assert page.evaluate("document.fonts.load('16px Hangul', '한판').then((faces) => faces.length)") == 1


@pytest.mark.skipif(BROWSER is None and not os.environ.get("CI"), reason="no Chromium is installed")
def test_a_visitor_plays_a_slow_table_and_skips_hours(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE).new_page(
            viewport={"width": 390, "height": 844}
        )
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)
        page.get_by_role("button", name="Options").click()
        page.get_by_text("Pace: No clock").first.click()
        page.get_by_role("option", name="Pace: Slow, 1 day").click()
        expect(page.get_by_text("4 deals at once")).to_be_visible(timeout=PATIENCE_MS)
        page.get_by_role("button", name="Begin with 3 computers").click()
        expect(page.get_by_text("Deal 1 of 4 · open another").last).to_be_visible(timeout=PATIENCE_MS)
        page.get_by_role("button", name="No, deal the rest").click()
        expect(page.get_by_text("Tap a card for").last).to_be_visible(timeout=PATIENCE_MS)

        page.get_by_role("textbox").fill("/skip")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Send").click()
        chat = page.get_by_role("region", name="Conversation")
        expect(chat.get_by_text("Time moves on by 4 hours")).to_be_visible(timeout=PATIENCE_MS)
        page.get_by_role("button", name="+ 12 hours").click()
        expect(chat.get_by_text("Time moves on by 12 hours")).to_be_visible(timeout=PATIENCE_MS)
        page.wait_for_timeout(4000 * TICK_SECONDS)  # The hours pass at the next tick, and a tap then waits for them.
        page.get_by_role("button", name="My hand").first.click()
        expect(chat.get_by_text(re.compile(r"4:0\d PM")).last).to_be_visible(timeout=PATIENCE_MS)
