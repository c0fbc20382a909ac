"""Under Wine, unpack the portable zip in a Cyrillic folder and use it as a game master would.

    python .ci/wine.py dist/Brosok-VERSION-windows.zip

It needs Playwright and Chromium, and Debian's wine, wine64, gcc-mingw-w64-x86-64-win32 and locales.
"""

import os
import pty
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import termios
import threading
import time
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

from installs import until
from playwright.sync_api import expect, sync_playwright

HERE = Path(__file__).resolve().parent
PATIENCE = 180
USUAL_PORT = 8765
USER = "Мастер Игры"
ATTACK = "Бродяга → Альфа:"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
expect.set_options(timeout=PATIENCE * 1000)

# Wine 8 lacks the function that wheels written in Rust get their random bytes from.
RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) {
    return SystemFunction036(buffer, size);
}
"""
# Python's _wmi crashes Wine 8. Wine's own C++ runtime would hide a DLL that the zip lacks.
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,_wmi.pyd=;msvcp140,vcruntime140,vcruntime140_1=n"


class Windows:
    """A Russian Windows 10 of its own, whose default browser only notes what it is asked to open."""

    def __init__(self, work):
        self.drive, self._opened = work / "prefix" / "drive_c", work / "opened"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(work),
            "USER": USER,
            "LOCPATH": str(work),
            "LC_ALL": "ru_RU.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
        }
        subprocess.run(["localedef", "-i", "ru_RU", "-f", "UTF-8", work / "ru_RU.UTF-8"], check=True)

    def set_up(self):
        self.run("winecfg", "-v", "win10")
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        compile_ = ["x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-xc", "-", "-ladvapi32"]
        subprocess.run(compile_, input=RANDOM_BYTES, text=True, check=True)
        browser = self._opened.with_name("browser")
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self._opened.touch()
        self.run("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser, "/f")

    def run(self, *words, cwd=None):
        done = subprocess.run(
            ["wine", *words], input=b"", capture_output=True, cwd=cwd, env=self.environment, timeout=PATIENCE
        )
        assert done.returncode == 0, (words, (done.stdout + done.stderr).decode(errors="replace"))
        return done.stdout

    def unpack(self, archive, name):
        target = self.drive / "users" / USER / name
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(target)
        (folder,) = target.iterdir()
        return folder

    def link_opened_by(self, window):
        link = until(lambda: self._opened.read_text().strip(), lambda: f"no browser opened:\n{window.text}")
        self._opened.write_text("")
        return link

    def switch_off(self):
        subprocess.run(["wineserver", "--kill"], env=self.environment)
        subprocess.run(["wineserver", "--wait"], env=self.environment, timeout=PATIENCE)


class Window:
    """The console that a double-click on the launcher opens."""

    def __init__(self, windows, folder, **variables):
        self._keyboard, screen = pty.openpty()
        termios.tcsetwinsize(screen, (200, 120))
        launcher = "\\".join(("C:", *folder.relative_to(windows.drive).parts, "Brosok.cmd"))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", "wine", "cmd", "/c", "call", launcher],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            cwd=windows.drive,
            env=windows.environment | variables,
        )
        os.close(screen)
        self._shown = b""
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(OSError):
            while more := os.read(self._keyboard, 4096):
                self._shown += more

    @property
    def text(self):
        spaced = re.sub(r"\x1b\[\d*C", " ", self._shown.decode(errors="replace"))
        return re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\r", "", spaced)

    def shows(self, *phrases):
        """The console breaks lines anywhere, even within a word."""
        patterns = [r"\s*".join(map(re.escape, each.replace(" ", ""))) for each in phrases]
        until(
            lambda: all(re.search(x, self.text) for x in patterns), lambda: f"no {phrases} in:\n{self.text}"
        )

    def waits_for_a_key(self):
        time.sleep(2)
        assert self.process.poll() is None, f"it has closed:\n{self.text}"
        os.write(self._keyboard, b"\r")
        assert self.process.wait(PATIENCE) == 1


def command(page, line):
    bar = page.get_by_role("combobox", name="Команда")
    bar.fill(line)
    bar.press("Enter")
    expect(bar).to_have_value("")


def play_a_turn(page):
    page.locator('.game button[hx-vals*="ruins"]').click()
    page.wait_for_url("**/t/*")  # and so for its scripts
    # One hero and surprised foes leave initiative no say. "Искру" takes the dictionary of word forms.
    for line in ("конец боя", "убрать Искру", "бой врасплох=враги"):
        command(page, line)
    page.reload()
    expect(page.locator("#preview .chances")).to_contain_text("%")
    page.get_by_role("button", name="Действовать").first.click()
    expect(page.locator("#log")).to_contain_text(ATTACK)
    command(page, "next")
    expect(page.locator("#log")).to_contain_text("Раунд 2")


def check(archive, windows, visit):
    folder = windows.unpack(archive, "Мои игры (старые)")
    assert list(folder.glob("licences/python-3*/LICENSE")), "Python's licence is missing"
    unpacked = set(folder.rglob("*"))

    first = Window(windows, folder)
    link = windows.link_opened_by(first)
    first.shows('Запускаем "Бросок"', "Не закрывайте это окно", "Leave this window open", "Порт 8765 занят")
    table = visit(link)
    play_a_turn(table)
    print("With the usual port busy, a browser played a turn with its odds.")

    second = Window(windows, folder)
    again = windows.link_opened_by(second)
    assert second.process.wait(PATIENCE) == 0
    assert again.partition("/join/")[0] == link.partition("/join/")[0]
    expect(visit(again).locator(".game button").first).to_be_visible()
    assert "Traceback" not in first.text, first.text
    print("A second double-click opened the same table as its host.")

    (campaign,) = windows.drive.glob(f"users/{USER}/AppData/Local/brosok/campaigns/*.sqlite")
    windows.run("cmd", "/c", "Brosok.cmd", "do", campaign.stem, "say Шило [b] →", cwd=folder)
    assert (
        "Шило [\u200bb] →"
        in windows.run("cmd", "/c", "Brosok.cmd", "post", campaign.stem, cwd=folder).decode()
    )
    windows.run(folder / "python" / "python.exe", "-I", HERE / "reset_connection.py")
    print("A redirected post is whole, and a listener outlives a reset connection.")

    windows.switch_off()
    assert [x for x in set(folder.rglob("*")) - unpacked if "__pycache__" not in x.parts] == []
    shutil.rmtree(folder)
    folder = windows.unpack(archive, "Мои игры & новые")
    upgraded = visit(windows.link_opened_by(Window(windows, folder)))
    upgraded.get_by_role("link", name=re.compile(campaign.stem, re.IGNORECASE)).first.click()
    expect(upgraded.locator("#log")).to_contain_text(ATTACK)
    print("After a power cut, a new folder found the campaign.")

    failing = Window(windows, folder, BROSOK_HOME=r"C:\windows\win.ini")
    failing.shows("права доступа", "the permissions", "Не получилось", "That did not work")
    failing.waits_for_a_key()
    alone = Window(windows, Path(shutil.copy(folder / "Brosok.cmd", folder.parent)).parent)
    alone.shows("Сначала распакуйте архив", "Unpack the zip first")
    alone.waits_for_a_key()
    print("On an error the window explains, and stays open.")


def main(archive):
    began = time.monotonic()
    with ExitStack() as stack:
        windows = Windows(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(windows.switch_off)
        windows.set_up()
        with suppress(OSError):  # then it is busy as it is
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        playwright = stack.enter_context(sync_playwright())
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)

        def visit(link):
            page = chromium.new_page(locale="ru-RU")
            page.set_default_timeout(PATIENCE * 1000)
            page.goto(link)
            return page

        check(archive, windows, visit)
    print(f"Under Wine it works ({time.monotonic() - began:.0f} s).")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
