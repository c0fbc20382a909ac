import json
import os
import secrets
import shutil
import sys
from argparse import ArgumentParser
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory


def record(checkout, folder, scratch):
    sys.path[:0] = [str(checkout / "src"), str(checkout)]
    from . import campaigns, hosting, names, surface

    assert Path(sys.modules["brosok"].__file__).is_relative_to(checkout)
    made_up = (sha256(f"made up {n}".encode()).hexdigest() for n in count())
    secrets.token_hex = lambda size: next(made_up)[: 2 * size]
    os.environ |= {"BROSOK_HOME": str(scratch / "home"), "BROSOK_LANG": "en"}

    offered = {
        "names": names.described(checkout),
        "wording": surface.wording(),
        "verbs": surface.verbs(),
        "command_line": surface.command_line(),
        "http": surface.http(),
    }
    stored = scratch / "stored"
    campaigns.record(stored / "campaigns")
    hosting.record(stored / "hosting")

    folder.mkdir()
    for name, facts in offered.items():
        (folder / f"{name}.json").write_text(one_a_line(facts) + "\n", "utf-8")
    shutil.make_archive(str(folder / "stored"), "xztar", stored)
    litter = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(checkout / "examples" / "lamplighters", folder / "example", ignore=litter)


def one_a_line(facts):
    lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in facts.items())
    return "{\n" + ",\n".join(lines) + "\n}"


parser = ArgumentParser(prog="python -m tests.released.record")
parser.add_argument("checkout", type=Path)
parser.add_argument("name", help="of the new folder")
given = parser.parse_args()
with TemporaryDirectory() as scratch:
    record(given.checkout.resolve(), Path(__file__).parents[1] / given.name, Path(scratch))
