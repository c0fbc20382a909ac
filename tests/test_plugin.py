"""The example game, installed into a folder that only a child process sees."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "lamplighters"
# Beside its own tests, the game must pass those that every installed game does.
SUITES = [
    "examples/lamplighters/tests",
    "tests/bots/test_tables.py",
    "tests/campaign/homebrew/test_every_game.py",
    "tests/web/test_forms.py",
    "tests/web/test_pages.py",
    "tests/web/test_sheet_editor.py",
    "tests/systems/test_declarations.py",
    "tests/files/spreadsheets/test_round_trips.py",
]


def python(*words, **environment):
    command = [sys.executable, "-m", *map(str, words)]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, check=False)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace")


def test_a_game_in_its_own_package_gets_everything(tmp_path):
    python("pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--target", tmp_path, EXAMPLE)
    report = python(
        "pytest", "-c", "pyproject.toml", "-rp", "-k", "lamplighters", *SUITES, PYTHONPATH=str(tmp_path)
    )
    # A suite that never found the game has no case of that name, and would pass by running nothing.
    assert [suite for suite in SUITES if f"PASSED {suite}" not in report] == []


def test_the_game_is_short():
    sources = (EXAMPLE / "lamplighters").rglob("*.py")
    assert sum(len(file.read_text("utf-8").splitlines()) for file in sources) <= 150
