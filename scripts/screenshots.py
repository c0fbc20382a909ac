"""Take the manual's pictures of the web table: `python -m scripts.screenshots`.

It needs Chromium on PATH. The table runs on loopback in a temporary folder, and the Wi-Fi address is made up.
"""

import os
import shutil
import threading
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from brosok.campaign import GAME_MASTER, Viewer
from brosok.cli.hosted_bots import HostedBots
from brosok.files import demo_scene, find_system
from brosok.hosting.founding import found
from brosok.web.reach.ways import Audience, Way
from brosok.web.server import Server
from brosok.web.settings import Settings
from brosok.wording import Language

FOLDER = Path(__file__).parents[1] / "docs" / "images"
FRIEND = {Language.RU: "Аня", Language.EN: "Ann"}
MOVES = {
    Language.RU: ("тайно добавить солдат x3", "Вера: выстрел Пёс зона=нога"),
    Language.EN: ("secret add soldier x3", "Vera: shoot Dog zone=leg"),
}
DESK, PHONE, GAP = (1280, 800), (375, 800), 24


def file_for(name: str, language: Language) -> Path:
    return FOLDER / f"{name}{'.ru' * (language is Language.RU)}.png"


def stage_a_fight(language: Language) -> str:
    """The friend's character has shot the dog and has an action left, and three soldiers lie in wait."""
    world = demo_scene(find_system("silence"), language).world
    ambush, shot = MOVES[language]
    with found(world.system.title_in(world).say(language), world) as campaign:
        campaign.do(f"assign {world.cast[0].name} {FRIEND[language]}")
        for line in ("fight", "next", ambush):
            campaign.do(line)
        campaign.do(shot, [95, 9])
        return campaign.name


def take_the_table(browser: Browser, server: Server, language: Language) -> None:
    """The game master's laptop beside the player's phone."""
    name, left = stage_a_fight(language), 0
    both = Image.new("RGBA", (DESK[0] + GAP + PHONE[0], DESK[1]))
    for viewer, (width, height) in ((GAME_MASTER, DESK), (Viewer.player(FRIEND[language]), PHONE)):
        page = browser.new_page(locale=language, viewport={"width": width, "height": height})
        page.goto(f"{server.local_url}/join/{server.site.invitations.issue(name, viewer)}")
        if not viewer.is_master:
            page.click('[data-show="action"]')
        page.wait_for_selector("#preview .chances")
        both.paste(Image.open(BytesIO(page.screenshot())), (left, 0))
        left += width + GAP
    both.save(file_for("table", language), optimize=True)


def take_inviting(page: Page, server: Server, language: Language) -> None:
    def save(selector: str, name: str) -> None:
        page.locator(selector).screenshot(path=file_for(name, language))

    server.site.reach.way = Way(Audience.COMPUTER)
    page.goto(f"{server.local_url}/join/{server.new_host_token()}")
    page.click('.game button[hx-vals*="ruins"]')
    page.click('nav a[href$="/players"]')
    page.click("#way-tunnel summary")
    save("#reach", "invite-who")

    server.site.reach.way = Way(Audience.NETWORK, "http://192.168.1.5:8765")
    page.fill("[name=player]", FRIEND[language])
    page.select_option("[name=character]", index=1)
    page.click("#inviting .primary")
    page.wait_for_selector("#link .qr")
    save("#inviting", "invite-link")

    page.goto(f"{server.local_url}/settings")
    save("#telegram", "bot-token")


def main() -> None:
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["BROSOK_HOME"] = home
        server = Server(Settings(), 0)
        server.site.bots = HostedBots(server.site.saved, {}, lambda: server.local_url)
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for language in Language:
                take_the_table(browser, server, language)
                take_inviting(browser.new_page(locale=language), server, language)
        finally:
            server.should_exit = True
            thread.join()


if __name__ == "__main__":
    main()
