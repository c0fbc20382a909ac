from collections import Counter

import pytest

from brosok.dice import SeededSource, SystemSource, read_faces, roll, sources
from brosok.errors import BrosokError
from brosok.wording import Language


def test_a_seed_gives_the_same_faces_for_good():
    source = SeededSource(1)
    assert [source.face(20) for _ in range(6)] == [3, 17, 16, 6, 10, 9]


def test_a_source_with_only_face_rolls_the_same():
    class Plain:
        face = SeededSource(7).face

    assert roll("20d6!kh5+d8", source=Plain()).dice == roll("20d6!kh5+d8", seed=7).dice


@pytest.mark.parametrize("sides", [1, 6, 255, 256])
def test_the_system_gives_every_face_and_no_other(sides):
    source = SystemSource()
    assert set(source.handful(sides, 10_000)) == set(range(1, sides + 1))
    assert 1 <= source.face(sides) <= sides


def test_the_system_favours_no_face_in_a_handful(monkeypatch):
    monkeypatch.setattr(sources, "urandom", lambda size: bytes(range(256)))
    assert Counter(SystemSource().handful(100, 400)) == dict.fromkeys(range(1, 101), 4)


def test_the_system_throws_away_a_number_that_would_favour_low_faces(monkeypatch):
    numbers = iter([b"\xff\xff", b"\x00\x05"])
    monkeypatch.setattr(sources, "urandom", lambda size: next(numbers))
    assert SystemSource().face(6) == 6


@pytest.mark.parametrize(
    ("faces", "key"),
    [
        ([], "faces.too_few"),
        ([4], "faces.too_few"),
        ([4, 3, 2], "faces.too_many"),
        ([4, 7], "faces.impossible"),
        ([0, 1], "faces.impossible"),
        ([1, 2.5], "faces.impossible"),
    ],
)
def test_typed_faces_must_fit(faces, key):
    with pytest.raises(BrosokError) as caught:
        roll("2d6", faces)
    assert caught.value.message.key == key
    assert caught.value.say(Language.RU) != str(caught.value)


def test_faces_and_a_seed_together_are_refused():
    with pytest.raises(BrosokError, match="only one source"):
        roll("d6", [1], seed=1)


@pytest.mark.parametrize("text", ["4,3", "4 3", " 4; 3 ", "[4, 3]", "4,,3,"])
def test_reading_faces(text):
    assert read_faces(text) == [4, 3]


@pytest.mark.parametrize("text", ["4,x", "-1", "2.5", "²", "9" * 5000], ids=range(5))
def test_what_is_not_a_face_is_refused(text):
    with pytest.raises(BrosokError, match="not a face"):
        read_faces(text)
