"""Looking at Brosok from outside, in the same way when a release is recorded and when later code is tested."""

import io
import json
import re
import shlex
import threading
from contextlib import contextmanager, redirect_stdout
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import httpx

import brosok
from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer
from brosok.cli import main
from brosok.dice import SeededSource
from brosok.files import demo_scene, find_system
from brosok.render import plain_text
from brosok.web.server import Server
from brosok.web.settings import Settings

NOW = datetime(2030, 1, 1, tzinfo=UTC)
"""The stored campaigns' clock, so that no reaction's deadline passes."""


def imported(path):
    """What `from MODULE import NAME` gives for `MODULE:NAME`."""
    module, name = path.split(":")
    return getattr(__import__(module, fromlist=[name]), name)


def all_modules():
    found = walk_packages(brosok.__path__, "brosok.")
    wanted = (each.name for each in found if not re.search(r"__main__|\.platforms\.", each.name))
    return [brosok, *map(import_module, wanted)]


def lacking(old, new, path=""):
    """Where plain data no longer holds what it held. A mapping may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            fault
            for key in old
            for fault in (
                lacking(old[key], new[key], f"{path}/{key}") if key in new else [f"{path}/{key} is gone"]
            )
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [fault for n, each in enumerate(old) for fault in lacking(each, new[n], f"{path}/{n}")]
    return [] if old == new else [f"{path}: {old!r} has become {new!r}"]


def fields_in(*answers):
    """The fields of JSON answers as a tree with no values, in which a list's items are merged."""
    if items := [item for each in answers if isinstance(each, list) for item in each]:
        return {"[]": fields_in(*items)}
    mappings = [each for each in answers if isinstance(each, dict)]
    keys = dict.fromkeys(key for each in mappings for key in each)
    return {key: fields_in(*(each[key] for each in mappings if key in each)) for key in keys}


def printed(*words):
    """The exit status and the output of the command line."""
    with redirect_stdout(io.StringIO()) as output:
        status = main(words)
    return status, output.getvalue()


def flags_of(command):
    """Each flag in a command's help, with whether it takes a value."""
    status, text = printed(*command.split(), "--help")
    assert status == 0, command
    return {flag: bool(value) for flag, value in re.findall(r"^  (--[a-z-]+)( \S)?", text, re.MULTILINE)}


def json_answers(files, lines):
    """The status and fields of each command line's `--json`, run in a folder that is given these files."""
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    answers = {line: printed(*shlex.split(line), "--json") for line in lines}
    return {line: _answer(status, json.loads(text)) for line, (status, text) in answers.items()}


def _answer(status, data):
    fields = fields_in(data)
    if "checksum" in fields:  # an export's entries are a stored format, which the stored campaigns test
        fields["entries"] = {}
    return {"status": status, "fields": fields}


@contextmanager
def serving():
    server = Server(Settings(), 0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        with client_of(server.local_url) as client:
            yield server, client
    finally:
        server.should_exit = True
        thread.join(20)


def client_of(url):
    return httpx.Client(base_url=url, headers={"Origin": url}, timeout=300, trust_env=False)


def api_answers(client, token, calls):
    """The status and fields of each call's answer. `{id}` in a path is the last id that was listed."""
    answers, latest = [], None
    for method, path, body in calls:
        answer = client.request(
            method, path.format(id=latest), json=body, headers={"Authorization": f"Bearer {token}"}
        )
        data = answer.json() if answer.content else None
        if path.endswith("/invitations") and method == "GET":
            latest = data[-1]["id"]
        answers.append(_answer(answer.status_code, data))
    return answers


def api_described(client):
    """Each call's parameters, body and answers in the OpenAPI document, whatever their schemas are called."""
    document = client.get("/api/openapi.json").json()

    def fields(part):
        """Of the first schema that it refers to, with whether each is required."""
        named = re.search(r"#/components/schemas/([\w-]+)", json.dumps(part))
        shape = document["components"]["schemas"][named[1]] if named else {}
        return {field: field in shape.get("required", ()) for field in shape.get("properties", ())}

    return {
        f"{method} {path}": {
            "parameters": {each["name"]: each["required"] for each in call.get("parameters", ())},
            "body": fields(call.get("requestBody")),
            **{status: fields(answer) for status, answer in call["responses"].items()},
        }
        for path, methods in document["paths"].items()
        for method, call in methods.items()
    }


def lone_world(game):
    """With one character, so that there is no fight to forecast."""
    world = demo_scene(find_system(game), Language.EN).world
    return world.but(cast=world.cast[:1])


def answer_to(line, world):
    """The report or the refusal of a line, given at a new table."""
    with Campaign.in_memory(world, SeededSource(1)) as campaign:
        try:
            text = plain_text(campaign.do(line).notes, Language.EN)
        except BrosokError as error:
            text = error.say(Language.EN)
    return re.sub(r"\b[0-9a-f]{16,}\b", "HASH", text)


def viewer_called(who):
    return {"gm": GAME_MASTER, "spectator": SPECTATOR}.get(who) or Viewer.player(who)


def plain(data):
    return json.loads(json.dumps(data, default=str))


def state_of(campaign, viewer=GAME_MASTER):
    state = campaign.state(viewer)
    return plain(
        {
            "cast": [{"player": card.player, **card.fields} for card in state.cards],
            "fight": state.fight and vars(state.fight),
            "clock": state.clock,
            "waiting": [[each.who, each.attacker, list(each.options), each.due] for each in state.waiting],
            "orders": list(state.orders.items()),
            "locked": state.locked,
            "saved_rolls": list(state.saved_rolls.items()),
            "applications": list(campaign.do("applicants", by=viewer).result["applications"].items()),
            "rulings": vars(campaign.world.rulings),
        }
    )


def log_of(campaign, viewer):
    return plain(
        [
            {
                "by": entry.by.name,
                "command": entry.command,
                "result": entry.result,
                "cancels": entry.cancels,
                **{language: plain_text(entry.ledger, language) for language in Language},
            }
            for entry in campaign.log(viewer)
        ]
    )


def played_on(campaign, steps):
    """The result and the state after each of these steps, none of which may be refused."""
    states = []
    for who, line in steps:
        reply = campaign.do(line, by=viewer_called(who))
        states.append(state_of(campaign) | {"result": plain(reply.result)})
    return states
