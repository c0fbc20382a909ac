import json
from pathlib import Path

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/names.json"))
assert RELEASES, "with no release, every test here would be skipped"


def read(file):
    return json.loads(file.read_text("utf-8"))
