"""Run Brosok from a checkout on any machine that has Python. The environment is made on first use.

python run.py [COMMAND …]   the `brosok` command
python run.py test [ARG …]  the tests, on every core; with arguments, `pytest ARG …`
python run.py lint          ruff, strict mypy and the import layers
python run.py portable      the folder for Windows, as a zip in dist/; it needs micromamba
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)
"""A later one is let through: it works as soon as the libraries are built for it."""
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
LOG = ROOT / "install.log"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
ON_EVERY_CORE = (f"--numprocesses={min(8, (os.cpu_count() or 1) + 1)}", "--dist=worksteal")
"""With a process to spare, since many tests wait for a browser or the disk."""

TOO_OLD = """\
У вас Python {yours}, а нужен от {oldest} до {newest}. Установите его с python.org и повторите команду.
You have Python {yours}, and Brosok needs {oldest} to {newest}. Get it from python.org and try again."""
READ_ONLY = """\
Не удалось записать в папку {root}. Освободите место или перенесите её в «Документы» и повторите команду.
Could not write to {root}. Free some space or move it to your Documents, and try again."""
NO_ENVIRONMENT = """\
Не удалось создать окружение Python. Удалите папку {venv} и повторите команду.
В Debian и Ubuntu сначала выполните: sudo apt install python3-venv

Could not make Python's environment. Delete the folder {venv} and try again.
On Debian and Ubuntu, first run: sudo apt install python3-venv

Подробности / Details: {log}"""
NO_LIBRARIES = """\
Не удалось установить библиотеки. Проверьте интернет (VPN, прокси) и место на диске, затем повторите команду.
Если не помогло, удалите папку {venv} и возьмите 64-битный Python от {oldest} до {newest} (у вас {yours}).

Could not install the libraries. Check the connection (a VPN, a proxy) and the disk's space, then try again.
If that fails, delete the folder {venv} and use a 64-bit Python {oldest} to {newest} (you have {yours}).

Подробности / Details: {log}"""


def advice(text: str) -> SystemExit:
    versions = {"yours": sys.version_info, "oldest": OLDEST_PYTHON, "newest": NEWEST_PYTHON}
    named = {key: f"{version[0]}.{version[1]}" for key, version in versions.items()}
    return SystemExit(text.format(root=ROOT, venv=VENV, log=LOG, **named))


def install(target: str) -> None:
    """Install the checkout into the environment, unless that was done for this very pyproject.toml."""
    stamp = VENV / f"installed{target.lstrip('.')}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Установка, это займёт пару минут / Installing, a minute or two...", file=sys.stderr, flush=True)
    steps = (
        ([sys.executable, "-m", "venv", str(VENV)], NO_ENVIRONMENT),
        ([PYTHON, "-m", "pip", "install", "--prefer-binary", "-e", target], NO_LIBRARIES),
    )
    try:
        with LOG.open("wb") as log:
            link_sources()
            for step, failure in steps:
                if subprocess.call(step, cwd=ROOT, stdout=log, stderr=log):
                    raise advice(failure)
        link_sources()
        stamp.write_text(wanted)
        LOG.unlink()
    except OSError:
        raise advice(READ_ONLY) from None


def link_sources() -> None:
    """pip writes their whole path in UTF-8, and Python 3.11 on Windows reads it as ANSI, or dies trying."""
    for link in VENV.glob("**/site-packages/*brosok.pth"):
        link.write_text(os.path.relpath(ROOT / "src", link.resolve().parent))


def run(*words: str, cwd: "Path | None" = None) -> int:
    """Ctrl+C reaches the command too, and it must be left to stop its workers."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([PYTHON, "-m", *words], cwd=cwd)


def main(words: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise advice(TOO_OLD)
    if words[:1] == ["test"]:
        install(".[dev]")
        return run("pytest", *(words[1:] or ON_EVERY_CORE), cwd=ROOT)
    if words == ["lint"]:
        install(".[dev]")
        return max(subprocess.call([str(BIN / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS)
    if words == ["portable"]:
        install(".[dev]")
        return run("scripts.portable", cwd=ROOT)
    install(".")
    return run("brosok", *words)


if __name__ == "__main__":
    sys.stderr.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
