"""Backups on the first page."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from brosok.campaign import Viewer
from brosok.campaign.journal.home import campaign_path
from brosok.hosting.backups import backups_of

from .test_browser import PHONE, fits, last_entry


def test_only_the_host_sees_makes_or_restores_a_copy(table, visitor):
    fields = {"campaign": table.name, "copy": backups_of(table.name).listed()[0].path.name}
    asked = datetime.now(UTC)
    for client in (visitor(), table.master(), table.player()):
        assert fields["copy"] not in client.get("/").text
        assert {client.post(f"/backups/{x}", data=fields).status_code for x in ("make", "restore")} == {401}
    assert [each for each in backups_of(table.name).listed() if each.time > asked] == []
    host = visitor(table.server.new_host_token())
    assert ["/#backups" in x.get(f"{table.url}/files").text for x in (host, table.master())] == [True, False]


def test_a_press_that_is_sent_again_restores_once_and_only_a_listed_copy(table, server, visitor):
    host, fields = visitor(server.new_host_token()), {"campaign": table.name}
    elsewhere = host.post("/backups/restore", data=fields | {"copy": str(campaign_path(table.name))})
    assert "has no such copy" in elsewhere.text
    fields["copy"] = backups_of(table.name).listed()[0].path.name
    for _ in range(2):
        assert (
            "is restored" in host.post("/backups/restore", data=fields, headers={"Idempotency-Key": "k"}).text
        )
    assert len(backups_of(table.name).listed()) == 2


def test_the_host_restores_a_campaign_in_use_and_then_a_damaged_one(table, server, browser, seated):
    table.do("say Это отменится.")
    player = seated(table, Viewer.player("Аня"))
    host = browser(f"{server.local_url}/join/{server.new_host_token()}", **PHONE)
    host.on("dialog", lambda asked: asked.accept())
    copies = host.locator("#backups details", has_text=table.name)
    copies.locator("summary").click()
    assert fits(host)
    copies.get_by_role("button", name="Восстановить").click()
    expect(host.locator("main")).to_contain_text("места в чатах действуют: Аня")
    expect(last_entry(player)).to_contain_text("возвращена к копии")
    expect(player.locator("#log")).not_to_contain_text("Это отменится.")

    campaign_path(table.name).write_bytes(b"junk" * 999)
    host.get_by_role("link", name="На главную").click()
    expect(copies).to_contain_text("не открывается")
    copies.locator("li", has_text="отложена").get_by_role("button").click()
    host.get_by_role("link", name="Открыть стол").click()
    expect(host.locator("#log")).to_contain_text("Это отменится.")
