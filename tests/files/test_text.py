import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brosok.errors import BrosokError
from brosok.files.text import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
TEXTS = [
    "Название;Урон\nЯдовитая жаба;1к6\n",
    "имя: Бродяга\nсила: 14\n",
    "system: ruins\ncast:\n  Бродяга: {hp: 7}\n  Серая крыса: {side: foes}\n",
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_short_files_in_every_encoding(encoding, line_end):
    assert [decode(text.replace("\n", line_end).encode(encoding), "file") for text in TEXTS] == TEXTS


@pytest.mark.parametrize("encoding", ["cp866", "koi8-r", "mac-cyrillic"])
def test_older_code_pages_are_known_by_a_few_lines_of_russian(encoding):
    text = "Имя: Вера\nКласс: Научный сотрудник\nНавыки: Стрельба 40, Метание 30\nНедостатки: Курение\n"
    assert decode(text.encode(encoding), "file") == text


def test_the_end_mark_of_dos_is_dropped():
    assert decode(f"{TEXTS[0]}\x1a".encode("cp866"), "file") == TEXTS[0]


@pytest.mark.parametrize("name", ["Орк", "Меч", "Ёж", "Ящик", "Иван", "ЖАБА", "рпг", "Я", "“Viper”", "Wait…"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
def test_one_name_amid_english_keys(name, encoding):
    text = f"system: ruins\ncreatures:\n  {name}: {{hp: 5, damage: 1d6}}\n"
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_russian_may_begin_far_into_a_file(encoding):
    text = "hp: 5\n" * 100_000 + "имя: Бродяга с большой дороги\n"
    assert decode(text.encode(encoding), "file").endswith("имя: Бродяга с большой дороги\n")


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"], include_characters="\n\t")))
def test_utf_8_is_never_misread(text):
    assert decode(text.encode(), "file") == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)), b"name: a\0b, hp: 12345678"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BrosokError, match="does not look like text"):
        decode(data, "file")


def test_rtf_is_refused_by_its_name():
    with pytest.raises(BrosokError, match=r"анкета\.doc is in the RTF format"):
        decode(rb"{\rtf1\ansi\ansicpg1251 \'c8\'ec\'ff: \'cb\'e5\'e2\par}", "анкета.doc")
