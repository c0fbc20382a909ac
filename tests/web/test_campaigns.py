"""Titles, the archive and the bin, on the first page."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from brosok.campaign import GAME_MASTER, Campaign, Viewer
from brosok.campaign.journal.home import campaign_names, campaign_path
from brosok.campaign.journal.titles import LONGEST_TITLE, titles
from brosok.hosting.backups import back_up, backups_named, restore_copy

HTMX = {"HX-Request": "true"}
ANYA = Viewer.player("Аня")


def press(host, route, table):
    response = host.post(f"/campaigns/{route}", data={"campaign": table.name}, headers=HTMX)
    assert response.status_code == 200, response.text
    return response.text


def start(host, title):
    return host.post("/new", data={"system": "ruins", "name": title}, headers=HTMX)


def upload(host, file, content):
    return host.post("/upload", files={"file": (file, content)}, headers=HTMX).text


def test_a_title_is_kept_as_typed_wherever_the_campaign_is_named(host):
    for title in ("Дело НИИ Маяк", "Дело №7", "Дело 7", "con", "???", "../a/b: 🎲", "Ы" * LONGEST_TITLE):
        url = start(host, title).headers["hx-redirect"]
        assert f"<title>{title} · " in host.get(url).text
        assert f"<strong>{title}</strong>" in host.get("/").text
        for download, ending in (
            ("export", ".json"),
            ("catalogue/download?format=yaml", " - catalogue.yaml"),
        ):
            assert unquote(host.get(f"{url}/{download}").headers["content-disposition"]).endswith(
                title + ending
            )
    assert {"дело нии маяк", "дело 7", "дело 7 2", "con 2", "campaign", "a b"} < set(campaign_names())
    assert "<b>" not in host.get(start(host, "<b>").headers["hx-redirect"]).text.partition("</header>")[0]


@pytest.mark.parametrize(
    ("title", "why"), [(" ", "Give the"), ("a\nb", "one line"), ("ы" * (LONGEST_TITLE + 1), "at most 100")]
)
def test_a_title_that_will_not_do_is_refused_with_the_reason(table, title, why):
    refused = table.master().post(f"{table.url}/title", data={"title": title})
    assert (refused.status_code, why in refused.text, table.campaign.title) == (422, True, table.name)


def test_a_renamed_campaign_keeps_its_address_and_links_and_its_title_through_a_restoration(table):
    back_up(backups_named(table.name))
    player, copy = table.player(), backups_named(table.name).listed()[0]
    assert player.post(f"{table.url}/title", data={"title": "Моя"}).status_code == 403
    title = f"Дело №{table.name}"
    assert "backups" not in table.master().post(f"{table.url}/title", data={"title": title}).text
    restore_copy(backups_named(table.name), copy.path.name)
    assert f"<title>{title} · " in player.get(table.url).text
    assert (
        title in table.visitor().get(f"/join/{table.token(ANYA)}", headers={"User-Agent": "TelegramBot"}).text
    )
    back_up(backups_named(table.name))
    campaign_path(table.name).write_bytes(b"junk" * 99)
    assert titles()[table.name] == title


def test_an_export_brings_its_title_back_and_says_who_needs_a_link(host, own_table):
    own_table.player("Аня", plays="Бродяга")
    own_table.campaign.rename("Дело №7")
    export = host.get(f"{own_table.url}/export").content
    report = upload(host, "копия 25.12.2026.json", export)
    assert "“копия 25.12.2026” is restored" in report
    assert "These players need new links: Аня" in report
    assert "“Дело №7 2” is restored" in upload(host, "Дело _7.json", export)
    own_table.server.site.release(own_table.name)
    campaign_path(own_table.name).unlink()
    report = upload(host, "копия.json", export)
    assert titles()[own_table.name] == "Дело №7"
    assert "still have their links or seats in chats: Аня" in report
    assert "need new links" not in report


def test_the_archive_only_takes_a_campaign_out_of_the_list(host, own_table):
    player = own_table.player()
    assert own_table.url in press(host, "archive", own_table).partition('id="archive"')[2]
    assert player.get(own_table.url).status_code == 200
    assert 'id="archive"' not in press(host, "unarchive", own_table)


def test_the_bin_closes_every_door_and_gives_everything_back(host, own_table):
    back_up(backups_named(own_table.name))
    player, copies = own_table.player(), backups_named(own_table.name).listed()
    for _ in range(2):
        assert 'id="bin"' in press(host, "delete", own_table)
    for client, url in ((player, own_table.url), (host, own_table.api), (player, f"{own_table.url}/poll")):
        closed = client.get(url)
        assert (closed.status_code, "is in the bin" in closed.text) == (410, True)
    assert own_table.name not in player.get("/").text
    assert own_table.visitor().get(own_table.url).status_code == 401

    other = start(host, own_table.name).headers["hx-redirect"]
    assert player.get(other).status_code == 401
    assert f"is called “{own_table.name} 2”" in press(host, "undelete", own_table)
    assert player.get(own_table.url).status_code == 200
    assert set(copies) <= set(backups_named(own_table.name).listed())


def test_only_what_is_in_the_bin_is_erased_and_then_nothing_of_it_is_left(host, own_table, own_home):
    player = own_table.player()
    assert "not in the bin" in host.post("/campaigns/erase", data={"campaign": own_table.name}).text
    assert player.get(own_table.url).status_code == 200
    press(host, "archive", own_table)
    press(host, "delete", own_table)
    press(host, "erase", own_table)
    assert [
        x for folder in ("campaigns", "backups") for x in (own_home / folder).rglob("*") if x.is_file()
    ] == []
    assert start(host, own_table.name).headers["hx-redirect"] == own_table.url
    assert player.get(own_table.url).status_code == 401


def test_a_file_that_cannot_be_deleted_stays_in_the_bin_whole(host, own_table, monkeypatch):
    def as_on_windows(path, missing_ok=False):
        raise PermissionError(13, "used by another process")

    back_up(backups_named(own_table.name))
    player, copies = own_table.player(), backups_named(own_table.name).listed()
    press(host, "delete", own_table)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", as_on_windows)
        assert "another program" in host.post("/campaigns/erase", data={"campaign": own_table.name}).text
    press(host, "undelete", own_table)
    assert player.get(own_table.url).status_code == 200
    assert set(copies) <= set(backups_named(own_table.name).listed())


def test_a_damaged_campaign_and_the_copies_of_a_lost_one_can_be_got_rid_of(host, own_table):
    start(host, "lost")
    back_up(backups_named("lost"))
    campaign_path("lost").unlink()
    campaign_path(own_table.name).write_bytes(b"junk" * 99)
    host.post("/campaigns/erase", data={"campaign": "lost"})
    press(host, "delete", own_table)
    press(host, "erase", own_table)
    assert "copies-" not in host.get("/").text


def test_the_list_builds_no_world_and_shows_each_viewer_their_own_last_entry_and_turn(own_table, monkeypatch):
    player, master = own_table.player("Аня", plays="Бродяга"), own_table.master()
    with closing(Campaign.open(own_table.name)) as campaign:
        campaign.clock = lambda: datetime(2031, 5, 6, tzinfo=UTC)
        campaign.do("тайно бросок d6")
    with monkeypatch.context() as patch:
        patch.delattr(Campaign, "transaction")
        assert ["06.05.2031" in each.get("/").text for each in (master, player)] == [True, False]
    assert "Your turn" in player.get(f"{own_table.url}/glance").text
    own_table.do("дальше")
    foe = own_table.campaign.state(GAME_MASTER).fight.turn
    own_table.do(f"conceal {foe}")
    assert [foe in each.get(f"{own_table.url}/glance").text for each in (master, player)] == [True, False]


def test_the_host_names_renames_deletes_and_brings_back_by_buttons(own_server, own_table, browser, seated):
    player = seated(own_table, ANYA, at=own_server)
    host = browser(
        f"{own_server.local_url}/join/{own_server.new_host_token()}", viewport={"width": 375, "height": 740}
    )
    host.on("dialog", lambda asked: asked.accept())
    row = host.locator(".listed-campaign")
    expect(row).to_contain_text("ходит Бродяга")
    row.locator("summary").click()
    row.get_by_label("Название").fill("Дело №7")
    host.keyboard.press("Enter")
    expect(row.locator("strong")).to_have_text("Дело №7")
    expect(row.locator("summary")).to_be_focused()

    row.locator("summary").click()
    row.get_by_role("button", name="Удалить").click()
    expect(player.locator("main")).to_contain_text("«Дело №7» лежит в корзине")
    host.locator("#bin summary").click()
    host.locator("#bin").get_by_role("button", name="Вернуть").click()
    expect(row).to_be_visible()
    player.reload()
    expect(player.locator(".campaign")).to_have_text("Дело №7")

    host.locator("[name=name]").fill("дело №7")
    host.get_by_role("button", name="Создать").click()
    host.get_by_role("button", name="Создать «дело №7 2»").click()
    expect(host.locator(".campaign")).to_have_text("дело №7 2")
