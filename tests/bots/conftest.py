import ipaddress
import socket
from itertools import count

import pytest

from brosok.bots import adapter, retrying
from brosok.campaign.fair.keys import Keys
from brosok.hosting.limits import RateLimiter

from .fakes.discord import Discord
from .fakes.telegram import Telegram
from .fakes.vk import Vk

FAKES = {"telegram": Telegram, "discord": Discord, "vk": Vk}


def is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Any other address is refused before it is looked up or dialled, and fails the test."""
    strays = []

    def guarded(call, host_in):
        def guard(*arguments, **options):
            if not is_loopback(host := host_in(*arguments)):
                strays.append(host)
                raise OSError(f"{host} is not loopback")
            return call(*arguments, **options)

        return guard

    for method in ("connect", "connect_ex"):
        monkeypatch.setattr(
            socket.socket, method, guarded(getattr(socket.socket, method), lambda _, to: to[0])
        )
    monkeypatch.setattr(socket, "getaddrinfo", guarded(socket.getaddrinfo, lambda host, *_: host))
    yield
    assert strays == []


@pytest.fixture
def fake(only_loopback, monkeypatch, caplog):
    """Makes a platform whose bot has not started. In the end, nothing may have broken its rules or leaked."""
    monkeypatch.setattr(retrying, "_FIRST_PAUSE", 0.02)
    monkeypatch.setattr(adapter, "_EMPTY_POLL", 0)
    monkeypatch.setattr(RateLimiter, "debt", lambda *_: 0)
    keys = (Keys(open=f"open {n}", secret=f"secret {n}") for n in count())
    monkeypatch.setattr(Keys, "new", lambda: next(keys))
    made = []

    def make(name):
        made.append(FAKES[name]())
        return made[-1]

    caplog.set_level("DEBUG", "brosok")
    yield make
    for each in made:
        each.close()
    logged = "\n".join(record.getMessage() for record in caplog.get_records("call"))
    assert [each.violations for each in made] == [[]] * len(made)
    assert not any(each.token in logged for each in made)
    assert "Traceback" not in logged.replace("Traceback", "", logged.count("on purpose\n")), logged


@pytest.fixture(params=FAKES)
def platform(request, fake):
    return fake(request.param)


@pytest.fixture
def chat(platform):
    """Each platform in turn, with its bot running."""
    return platform.start()


@pytest.fixture
def vk(fake):
    """The quickest to start, and so the one on which the core is tested."""
    return fake("vk").start()
