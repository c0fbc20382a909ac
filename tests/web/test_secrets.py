"""Two campaigns that differ only in their secrets give a player the same bytes."""

import re

import pytest

from brosok.campaign import Viewer

SECRETS = {
    "ruins": ["set Alpha hp={n}00 max_hp={n}00 base_defence=1{n}", "give Alpha relic{n}"],
    "silence": ["set Marauder agility={n} hp={n}00 max_hp={n}00 skills.sorcery{n}=40 inventory+=relic{n}"],
    "hammer": ["lead Lair{n} hidden", 'clue Garage "relic{n}"', "add bandit name=Boss hp={n}0"],
}
HOMEBREW = (
    "pack {{weapons: {{relic{n}blade: {{base: knife}}}}, gear: [relic{n}], tables: {{plot{n}: [relic{n}]}},"
    " creatures: {{relic{n}hero: {{side: party, hp: {n}}}, Lich: {{side: party, hp: {n}}}}}}}"
)
HEROES = {"ruins": "Drifter", "silence": "Vera", "hammer": "Kim"}
TIMES = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z]+|\d\d:\d\d UTC")


def everything_shown(table, client, routes, hero):
    """Every page and fragment, and the form, preview and completions of every verb."""
    requests = [(path, {"before": 99}) for method, path in routes if method == "GET" and "events" not in path]
    for verb in client.get(f"{table.api}/verbs").json():
        filled = {
            f"arg.{each['name']}": each["choices"][-1]
            for each in verb["parameters"]
            if each["required"] and each["choices"]
        }
        if verb["has_actor"]:
            turn = table.campaign.world.fight and table.campaign.world.fight.turn
            requests.append(("/t/{name}/form", {"verb": verb["id"], "turn": turn}))
        if verb["id"] in ("attack", "shoot", "grenade", "investigate"):
            asked = {"verb": verb["id"], "actor": hero, **filled}
            requests += [("/t/{name}/preview", asked), ("/t/{name}/area", asked)]
        if any(each["choices"] for each in verb["parameters"]):
            requests.append(("/t/{name}/completions", {"line": f"{verb['id']} "}))
        if not verb["has_actor"] and verb["id"] in table.campaign.world.system.actions:
            requests.append(("/t/{name}/live", {"pane": verb["id"]}))
    requests.append(("/t/{name}/characters/new", {"start": "Lich"}))
    for text in ("{name: X, base: zzz}", "{name: X, base: Lich}", "{name: X, weapon: relikblade}"):
        answer = client.post(f"{table.url}/characters/check", data={"pasting": "1", "form": text})
        yield text, answer.status_code, answer.text.replace(table.name, "NAME")
    for path, query in requests:
        answer = client.get(path.replace("{name}", table.name), params=query)
        text = TIMES.sub("", answer.text.replace(table.name, "NAME"))
        yield path, answer.status_code, re.sub(r"\b[0-9a-f]{64}\b", "", text) if "export" in path else text


@pytest.mark.parametrize("role", ["player", "spectator"])
@pytest.mark.parametrize("game", SECRETS)
def test_no_secret_reaches_html_or_json(new_table, table_routes, game, role):
    shown = []
    for n in (3, 7):
        table = new_table(game)
        table.do(f"assign {HEROES[game]} Ann", *(line.format(n=n) for line in (HOMEBREW, *SECRETS[game])))
        table.do(*[f"secret roll d6 # plot{n}"] * n, "say The wind rises.")
        assert f"plot{n}" in table.master().get(table.url).text
        shown.append(list(everything_shown(table, getattr(table, role)(), table_routes, HEROES[game])))
    for first, second in zip(*shown, strict=True):
        assert first == second
        assert first[1] < 500
        assert not re.search("relic3|plot3|Lair3|sorcery", first[2]), first[0]
    assert any("The wind rises." in text for *_, text in shown[0])


def test_only_the_author_of_a_secret_attack_is_offered_to_reveal_it(table):
    ann = table.player(plays="Drifter")
    table.do("Drifter: always ask")
    table.campaign.do("Alpha: attack Drifter secret force", [19])
    table.campaign.do("answer none", by=Viewer.player("Ann"))
    assert '"reveal"' in table.master().get(table.url).text
    assert '"reveal"' not in ann.get(table.url).text
