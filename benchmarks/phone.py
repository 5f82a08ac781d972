"""Screens on the demo's page, in Chromium at the width of a phone."""

import json
import shutil
import sys
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Page, async_playwright

from cli.demo import emoji_pictures
from cogs.kit.layout import lay_out
from render.drawing.lettering import FONT_FILE
from render.screen import Screen

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
AT_ONCE = 48  # The page shows a channel's last 50 messages.
_OFFLINE = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The page has no Hangul, and the boxes that it would show instead are too narrow.
_ADD_HANGUL = """async font => {
    const hangul = new FontFace("Hangul", `url(data:font/otf;base64,${font})`, {unicodeRange: "U+AC00-D7A3"});
    const family = getComputedStyle(document.documentElement).getPropertyValue("--preview-font-sans");
    document.fonts.add(await hangul.load());
    document.documentElement.style.setProperty("--preview-font-sans", `Hangul, ${family}`);
}"""
# The page's own code draws the messages. It is handed their pictures, which it would take seconds to fetch one by one.
_DRAW = """async text => {
    const [snapshot, files] = JSON.parse(text);
    const {renderMessage} = await import("/messages.js");
    const bytes = id => Uint8Array.from(atob(files[id]), char => char.charCodeAt(0));
    const urls = new Map(Object.keys(files).map(id => [id, URL.createObjectURL(new Blob([bytes(id)]))]));
    const list = document.getElementById("channel-message-list"), pendingMedia = [];
    const options = {...snapshot.profile, assets: snapshot.assets, loadAsset: id => urls.get(id), pendingMedia};
    list.replaceChildren();
    for (const id of snapshot.timeline) {
        const article = list.appendChild(document.createElement("article"));
        article.className = "channel-message";
        renderMessage(article, snapshot.messages[id], {...options, channelLayout: true, scope: "message"});
    }
    await Promise.all(pendingMedia);
    list.getBoundingClientRect();
    await document.fonts.ready;
    urls.forEach(URL.revokeObjectURL);
    if (list.querySelector(".emoji-unavailable, .media-unavailable")) throw new Error("a picture did not load");
    return [...list.querySelectorAll(".message-components")].map(body =>
        body.lastElementChild.getBoundingClientRect().bottom - body.firstElementChild.getBoundingClientRect().top);
}"""


@dataclass(frozen=True, slots=True)
class Phone:
    """The page of a club's channel."""

    club: Any
    preview: Any
    page: Page

    async def show(self, screens: Sequence[Screen]) -> list[float]:
        """Put these in the channel in place of the last. Returns each one's height, from first line to last button."""
        bot, env, preview = self.club.bot, self.club.env, self.preview
        env.backend.messages[self.club.channel.id].clear()
        env.http_requests.clear()
        for screen in screens:
            layout = await lay_out(bot, screen, 1)
            with env._bot_scope():
                await bot.get_channel(self.club.channel.id).send(view=layout.view, files=layout.files)
        snapshot = await preview.snapshot()
        files = {
            name: b64encode(preview._authorized_asset(preview._python.id, name)[-1]).decode()
            for name, asset in snapshot["assets"].items()
            if asset["available"]
        }
        heights: list[float] = await self.page.evaluate(_DRAW, json.dumps([snapshot, files]))
        assert len(heights) == len(screens)
        return heights

    async def heights(self, screens: Sequence[Screen]) -> list[float]:
        return [px for at in range(0, len(screens), AT_ONCE) for px in await self.show(screens[at : at + AT_ONCE])]


@asynccontextmanager
async def open_phone(club: Any) -> AsyncIterator[Phone]:
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if browser is None:
        sys.exit(f"This needs a browser on the PATH: one of {', '.join(BROWSERS)}.")
    club.env.backend.messages[club.channel.id].clear()
    site = club.env.preview(club.channel, viewers=[club.ann], layout="channel", assets=emoji_pictures(club.bot))
    async with site as preview, async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=browser, args=_OFFLINE)
        page = await chromium.new_page(viewport={"width": 390, "height": 844}, bypass_csp=True)
        await page.goto(preview.url)
        await page.wait_for_function("window.simcordPreview?.ready")
        await page.route("**/api/**", lambda route: None)  # Its next poll is never answered, so it redraws nothing.
        await page.evaluate(_ADD_HANGUL, b64encode(FONT_FILE.read_bytes()).decode())
        yield Phone(club, preview, page)
