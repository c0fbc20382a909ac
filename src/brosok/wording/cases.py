"""Russian case endings for the name of a thing."""

import re
from functools import cache, lru_cache
from typing import Any

_WORD = re.compile(r"[а-яё]+(?:-[а-яё]+)*(?![\w-])", re.IGNORECASE)
_ENDINGS = {"ая": "ую", "яя": "юю", "а": "у", "я": "ю"}


@cache
def dictionary() -> Any:
    from pymorphy3 import MorphAnalyzer  # slow to load

    return MorphAnalyzer()


@lru_cache(maxsize=1024)
def accusative(name: str) -> str:
    """«осколочную гранату», «бутылку воды». Of things, only the feminine change; what is in doubt stays."""
    words = name.split(" ")
    for place, word in enumerate(words):
        if not _WORD.fullmatch(word) or not word.endswith(tuple(_ENDINGS)):
            break
        tags = [each.tag for each in dictionary().parse(word.rpartition("-")[2])]
        feminine = [each for each in tags if {"femn", "sing", "nomn"} in each]
        if not feminine or {"plur", "nomn"} in tags[0]:
            break
        describes = any(each.POS != "NOUN" for each in feminine)  # «толстая» is a surname too
        ending = word[-2:] if describes and word[-2:] in _ENDINGS else word[-1]
        words[place] = word.removesuffix(ending) + _ENDINGS[ending]
        if not describes:
            break
    return " ".join(words)
