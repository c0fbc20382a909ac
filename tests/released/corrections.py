"""Wording put right since a release. Its old entries read in the new words, and otherwise as they did."""

import re

CORRECTIONS = {
    r"Бой окончен за ": "Бой окончен. Он длился ",
    r"не с кем\. Завершить бой": "не с кем. Мастер может завершить бой",
    r"to fight\. Type `end`": "to fight. The game master may type `end`",
    r"получает: аптечка": "получает аптечку",
    r"получает: граната": "получает гранату",
    r"получает: щит": "получает щит",
    r"\b21 урона": "21 урон",
    r"ходов огня ([234]), всего": r"в магазине \1 хода огня, всего",
    r"turns of fire (\d), ": r"\1 turns of fire loaded, ",
    r"провал, мимо": "промах",
    r"failure, a miss": "a miss",
    r"успех, рана на": "попадание, рана на",
    r"success, (\d+ hits? lost)": r"wounded, \1",
    r"найдено преимуществ (\d), недостатков": r"указано: преимуществ — \1, недостатков —",
    r"Пронумеруйте их или разделите": (
        "Допишите недостающие; если они уже есть, но идут сплошным текстом, разделите их"
    ),
    r"Number them, or put": "Add more; if they are there but run together, put",
}


def corrected(entry):
    """An entry of a recorded log, as it should read now."""
    texts = {language: entry[language] for language in ("ru", "en")}
    for old, new in CORRECTIONS.items():
        texts = {language: re.sub(old, new, text) for language, text in texts.items()}
    return entry | texts


def is_a_correction(difference):
    """An amendment plays `hp+=5` again, which now stops at the maximum of 900."""
    return bool(re.fullmatch(r"amend .*/(max_)?hp: 905 has become 900", difference))
