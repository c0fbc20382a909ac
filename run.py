"""Run Brosok from a checkout on any machine that has Python. The environment is made on first use.

python run.py [COMMAND …]   the `brosok` command
python run.py test [ARG …]  the tests
python run.py lint          ruff, strict mypy and the import layers
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def install(target: str) -> None:
    """Install the checkout into the environment, unless that was done for this very pyproject.toml."""
    stamp = VENV / f"installed{target.lstrip('.')}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing / Установка...", file=sys.stderr, flush=True)
    steps = ([sys.executable, "-m", "venv", str(VENV)], [PYTHON, "-m", "pip", "install", "-e", target])
    for step in steps:
        done = subprocess.run(step, cwd=ROOT, capture_output=True, text=True, errors="replace")
        if done.returncode:
            sys.exit(f"{done.stdout}{done.stderr}\nInstallation failed / Установка не удалась")
    stamp.write_text(wanted)


def main(words: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Brosok needs Python 3.11 or newer / Нужен Python 3.11 или новее")
    if words[:1] == ["test"]:
        install(".[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", *words[1:]], cwd=ROOT)
    if words == ["lint"]:
        install(".[dev]")
        return max(subprocess.call([str(BIN / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS)
    install(".")
    return subprocess.call([PYTHON, "-m", "brosok", *words])


if __name__ == "__main__":
    sys.stderr.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
