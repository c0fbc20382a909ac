import html
import re
import sqlite3
from contextlib import closing
from itertools import combinations
from math import dist
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from brosok.campaign import GAME_MASTER, Viewer
from brosok.campaign.journal.home import campaign_path
from brosok.files.pictures import LARGEST_PICTURE
from tests.pictures import opened, plain

PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
TIMES = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z]+|\d\d:\d\d UTC")


def upload(client, table, kind, data, **fields):
    return client.post(f"{table.url}/pictures/{kind}/upload", files={"file": ("a.png", data)}, data=fields)


def addresses(client, url):
    return set(re.findall(r"/t/[^/]+/pictures/[0-9a-f]{64}", client.get(url).text))


def test_a_portrait_is_on_the_table_and_the_sheet_and_its_address_is_checked_each_time(table):
    master, ann = table.master(), table.player(plays="Drifter")
    assert upload(ann, table, "portrait", plain(size=(900, 1200)), who="Drifter").status_code == 200
    (address,) = addresses(spectator := table.spectator(), table.url)
    assert addresses(ann, f"{table.url}/characters") == {address}
    shown = spectator.get(address)
    assert (shown.headers["content-type"], opened(shown.content).size) == ("image/webp", (450, 600))
    assert shown.headers["cache-control"] == "private, no-cache"
    kept = {"If-None-Match": shown.headers["etag"]}
    assert spectator.get(address, headers=kept).status_code == 304

    table.do("conceal Drifter")
    assert [each.get(address, headers=kept).status_code for each in (master, ann, spectator)] == [
        304,
        304,
        404,
    ]
    assert spectator.get(address).text == spectator.get(f"{table.url}/pictures/{'0' * 64}").text


def test_a_download_and_its_way_back_both_tell_of_a_damaged_picture(table, server, visitor):
    master = table.master()
    upload(master, table, "portrait", plain(), who="Drifter")
    assert "damaged" not in master.get(f"{table.url}/export").headers["content-disposition"]
    with closing(sqlite3.connect(campaign_path(table.name))) as file, file:
        file.execute("UPDATE pictures SET data = x'00'")
    backup = master.get(f"{table.url}/export")
    assert unquote(backup.headers["content-disposition"]).endswith(".1 picture is damaged.json")
    back = visitor(server.new_host_token()).post("/upload", files={"file": ("back.json", backup.content)})
    assert "are not in the export: 1." in back.text


@pytest.mark.parametrize("extent", ["new", "last"])
def test_a_post_passes_over_pictures_and_their_undoing(table, extent):
    master = table.master()
    table.do("say Earlier.", "say The tyres shift.")
    upload(master, table, "portrait", plain(), who="Drifter")
    upload(master, table, "map", plain(), width="30")
    table.do("undo")
    shown = master.get(f"{table.url}/post?extent={extent}").text
    assert ("The tyres shift.</textarea>" in shown, "Earlier." in shown) == (True, extent == "new")


def test_what_is_refused_changes_nothing_and_says_why(table):
    master, ann, spectator = table.master(), table.player(plays="Drifter"), table.spectator()
    revision = table.campaign.revision
    for client, kind, data, fields, status, cause in (
        (spectator, "portrait", plain(), {"who": "Drifter"}, 403, ""),
        (ann, "map", plain(), {"width": "30"}, 403, ""),
        (ann, "portrait", plain(), {"who": "Alpha"}, 422, "Alpha"),
        (ann, "portrait", b"<svg/>", {"who": "Drifter"}, 422, "an SVG drawing"),
        (ann, "portrait", bytes(LARGEST_PICTURE + 1_000_000), {"who": "Drifter"}, 422, "up to 20 MB"),
        (master, "portrait", plain(), {"who": "Nobody"}, 422, "Nobody is not here"),
        *((master, "map", plain(), {"width": x}, 422, "width in metres") for x in ("", "0", "nan", "wide")),
    ):
        answer = upload(client, table, kind, data, **fields)
        assert (answer.status_code, cause in html.unescape(answer.text)) == (status, True), cause
    for route in ("map/scale", "map/remove"):
        assert ann.post(f"{table.url}/pictures/{route}", data={"width": 9}).status_code == 403
    assert ann.post(f"{table.url}/pictures/portrait/remove", data={"who": "Alpha"}).status_code == 422
    master.headers["Brosok-Place"] = "Cellar"
    assert upload(master, table, "map", plain(), width="30").status_code == 422
    assert table.campaign.revision == revision


def test_campaigns_that_differ_in_pictures_out_of_sight_give_a_player_the_same_bytes(new_table):
    shown = []
    for colour in ("green", "blue", None):
        table = new_table()
        master, ann = table.master(), table.player(plays="Drifter")
        table.do("add Spy hp=5 hidden", "add Double hp=5", "mask Double Guest")
        master.post(f"{table.url}/place")
        upload(master, table, "portrait", plain(), who=["Alpha", "Spy", "Double"] if colour else "Alpha")
        if colour:
            upload(master, table, "portrait", plain(colour), who=["Spy", "Double"])
            assert len(addresses(master, table.url)) == 2
        table.do("visit new Cellar")
        if colour:
            assert upload(master, table, "map", plain(colour), width="12,5").status_code == 200
        urls = [table.url + x for x in ("", "/live", "/characters", "/post", "/export")]
        texts = [ann.get(url).text for url in (*urls, table.api, f"{table.api}/log")]
        texts[4] = re.sub("[0-9a-f]{64}", "", texts[4])
        shown.append([TIMES.sub("", text.replace(table.name, "NAME")) for text in texts])
    assert shown[0] == shown[1] == shown[2]


@pytest.mark.parametrize(("width", "pixels"), [(8, (40, 30)), (30, (20, 40)), (2000, (40, 20))])
def test_tokens_are_first_placed_on_the_image(table, width, pixels):
    master = table.master()
    table.do("add Wolf x12 hp=5")
    upload(master, table, "map", plain(size=pixels), width=str(width))
    master.post(f"{table.url}/place")
    (west, north), (east, south) = table.campaign.state(GAME_MASTER).map_image.corners
    points = [each.at for each in table.campaign.world.cast]
    assert len(set(points)) == len(points)
    assert all(west < x < east and south < y < north for x, y in points)


def test_a_grenades_rings_are_drawn_to_the_images_scale_and_on_their_spot(new_table):
    table = new_table("silence")
    master = table.master()
    upload(master, table, "map", plain(size=(40, 20)), width="80")
    table.do("set Marauder.at=20,17")  # the image's centre is at 2, 7
    verb = next(key for key, each in table.campaign.world.system.actions.items() if each.area)
    fields = {"verb": verb, "actor": "Vera", "arg.target": "Marauder"}
    drawn = master.get(f"{table.url}/area", params=fields).text
    left, top, width = map(
        float, re.search(r'<image href="\S+" x="(\S+)" y="(\S+)" width="(\S+)"', drawn).groups()
    )
    x, y, radius = map(float, re.search(r'"ring" cx="(\S+)" cy="(\S+)" r="(\S+)"', drawn).groups())
    in_metres = [80 * each / width for each in (x - left, y - top, radius)]
    reach = int(re.search(r'class="name">(\d+) m<', drawn)[1])
    assert in_metres == pytest.approx([58, 10, reach], abs=0.1)


def choose(page, button, data, meanwhile=lambda: None):
    with page.expect_file_chooser() as chooser:
        button.click()
    meanwhile()
    chooser.value.set_files({"name": "снимок.png", "mimeType": "image/png", "buffer": data})


def test_a_photograph_arrives_though_the_card_was_drawn_anew_while_the_camera_was_open(table, seated):
    table.do("assign Drifter Ann")
    page = seated(table, Viewer.player("Ann"), **PHONE)
    page.locator('[data-show="cast"]').click()
    card = page.locator("#card-" + b"Drifter".hex())
    card.locator("summary strong").click()

    def hurt():
        table.do("set Drifter.hp=7")
        expect(card.locator(".figures")).to_contain_text("7/")

    choose(page, card.get_by_label("Снять на камеру"), plain(), hurt)
    expect(card.locator("summary img")).to_have_js_property("naturalWidth", 40)
    choose(page, card.get_by_text("Заменить портрет"), bytes(LARGEST_PICTURE + 5_000_000))
    expect(page.locator("#notice")).to_contain_text("до 20 МБ")
    card.get_by_label("Убрать портрет").click()
    expect(card.locator("img")).to_have_count(0)


def test_a_token_is_dragged_over_the_image_by_its_scale_however_near_it_is(table, seated):
    page = seated(table, **LAPTOP)
    page.locator("#pane-map").click()
    page.locator("#map-image-top").click()
    page.locator("#map-width").fill("20")
    choose(page, page.get_by_text("Выбрать картинку"), plain(size=(400, 200)))
    image, token = page.locator("#map svg > image"), page.locator('.token[data-who="Drifter"]')
    expect(image).to_be_visible()
    table.do("set Drifter.at=0,0")
    page.locator("#map-image-top").click()
    page.locator("#map-width").fill("40")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("40 м")

    def drag_east(share):
        start, width = token.locator(".body").bounding_box(), image.bounding_box()["width"]
        page.mouse.move(x := start["x"] + start["width"] / 2, y := start["y"] + start["height"] / 2)
        page.mouse.down()
        page.mouse.move(x + share * width, y, steps=2)
        page.mouse.up()
        return width

    small = drag_east(0.125)
    expect(token).to_have_attribute("data-at", "5.0 0.0")
    page.locator("#map-enlarge").click()
    page.locator("#map-nearer").click()
    assert drag_east(-0.1) == pytest.approx(2 * 1280, abs=40)
    expect(token).to_have_attribute("data-at", "1.0 0.0")
    assert image.bounding_box()["width"] == pytest.approx(2 * 1280, abs=40)
    page.keyboard.press("Escape")
    assert image.bounding_box()["width"] == pytest.approx(small)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    )


def meet(one, other):
    return all(
        min(one[b], other[b]) > max(one[a], other[a]) for a, b in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_in_a_crowd_no_name_covers_another_or_a_token_and_all_show_from_nearer(table, seated, device):
    names = [
        f"{start}{end}" for start in ("Ждан", "Щедромир", "Ю", "Широкошаг") for end in ("ов", "ин", "ский")
    ]
    table.do(*(f"add {name} hp=5 at={n % 4 * 2},{n // 4 * 2}" for n, name in enumerate(names)))
    table.do("set Drifter.at=30,0")
    page = seated(table, **device)
    if device is PHONE:
        page.locator('[data-show="scene"]').click()

    def count_the_shown():
        page.evaluate("document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(done)))")
        expect(page.locator("#map .name.placed").first).to_be_visible()
        shown, tokens = boxes(page, "#map .name:visible"), boxes(page, "#map .body")
        assert not any(meet(*pair) for pair in combinations(shown, 2))
        assert not any(meet(name, token) for name in shown for token in tokens)
        return len(shown)

    assert count_the_shown() < 13
    for button in ("enlarge", "nearer", "nearer", "nearer"):
        page.locator(f"#map-{button}").click()
    assert count_the_shown() == 13


def test_tokens_on_one_spot_are_each_in_sight(table, seated):
    table.do("set Drifter.at=0,0", "set Alpha.at=0,0", "set Spark.at=40,0")
    page = seated(table, **LAPTOP)
    expect(page.locator("#map .name.placed")).to_have_count(3)
    spots = [(each["x"], each["y"]) for each in boxes(page, "#map .body")]
    assert min(dist(*pair) for pair in combinations(spots, 2)) > 20
