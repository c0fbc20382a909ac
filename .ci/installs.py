"""Install Brosok as its users do, from a wheel and from a git URL, and use it far from the checkout."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import zipfile
from pathlib import Path
from re import findall

ROOT = Path(__file__).resolve().parents[1]
GAMES = sorted(demo.parent.name for demo in ROOT.glob("src/brosok/systems/*/demo"))
STARTERS = {"own": "nightshift"}
"""What is exported for a game whose own catalogue is empty."""
LOCAL = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def run(*words, **settings):
    done = subprocess.run([*map(str, words)], capture_output=True, **settings)
    said = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == 0, f"{words}\n{said}"
    return said


def from_conda_forge(package, prefix):
    """Gives the folder of its programs."""
    run(
        "micromamba",
        "create",
        "--yes",
        "--prefix",
        prefix,
        "--override-channels",
        "-c",
        "conda-forge",
        package,
    )
    return prefix / "bin"


def until(condition, complaint, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, complaint()
        time.sleep(0.1)
    return found


def check_wheel(wheel):
    tracked = run("git", "ls-files", "brosok", cwd=ROOT / "src").splitlines()
    tracked += [f"brosok/{name}" for name in run("git", "ls-files", "docs", cwd=ROOT).splitlines()]
    with zipfile.ZipFile(wheel) as archive:
        assert not (missing := set(tracked) - set(archive.namelist())), f"not in the wheel: {missing}"


def check_play(*brosok):
    for game in GAMES:
        for language in ("ru", "en"):
            scene = Path("scene.yaml")
            scene.write_bytes((ROOT / f"src/brosok/systems/{game}/demo/{language}.yaml").read_bytes())
            run(*brosok, "play", scene, "--lang", language)
        run(*brosok, "rules", game, "--lang", "ru", env=os.environ | {"PYTHONIOENCODING": "cp866"})
        run(*brosok, "pack", "export", STARTERS.get(game, game), f"{game}.xlsx", "--lang", "ru")
        run(*brosok, "check", f"{game}.xlsx", "--system", game)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def check_serve(*brosok):
    port = free_port()
    site = f"http://127.0.0.1:{port}"
    with subprocess.Popen(
        [*brosok, "serve", "--no-browser", "--port", str(port)],
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    ) as server:
        try:
            page = first_page(site, server)
            assets = findall(r'(?:href|src)="(/static/[^"]+)"', page)
            assert assets, page
            manual = ("/help?lang=ru", "/static/manual/table.png")
            for path in (*assets, *manual, "/dice", *(f"/rules/{game}" for game in GAMES)):
                assert LOCAL.open(site + path, timeout=30).read(), path
        finally:
            os.killpg(server.pid, signal.SIGTERM)  # run.py and its command alike


def first_page(site, server):
    for _ in range(300):
        assert server.poll() is None, "the server has stopped"
        try:
            return LOCAL.open(site, timeout=30).read().decode()
        except urllib.error.HTTPError:
            raise
        except OSError:
            time.sleep(0.2)
    raise TimeoutError(site)


def forget_settings():
    """So that no bot starts, and nothing is imported from elsewhere."""
    for name in [name for name in os.environ if name.startswith(("BROSOK_", "PYTHONPATH"))]:
        del os.environ[name]


def main(work):
    forget_settings()
    run(sys.executable, "-m", "venv", work / "venv")
    scripts = work / "venv" / "bin"
    pip = (scripts / "python", "-m", "pip")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", work, ROOT)
    (wheel,) = work.glob("*.whl")
    check_wheel(wheel)
    for name, source in (("wheel", wheel), ("git", f"git+{ROOT.as_uri()}")):
        (work / name).mkdir()
        os.chdir(work / name)
        os.environ["BROSOK_HOME"] = str(work / name / "home")
        run(*pip, "install", source)
        check_play(scripts / "brosok")
        check_serve(scripts / "brosok")
        run(*pip, "uninstall", "--yes", "brosok")
        print(f"Installed from {name}: it works.")
    os.chdir(ROOT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
