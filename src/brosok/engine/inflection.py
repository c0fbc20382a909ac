"""Russian words in their case forms. Words come here `folded`."""

import re
from functools import lru_cache

from brosok.engine.names import folded
from brosok.wording.cases import dictionary

_RUSSIAN = re.compile(r"[а-я]{2,30}")
_PREDICATES = frozenset({"VERB", "INFN", "PRED", "ADVB", "ADJS", "PRTS", "COMP", "PRCL"})
_ENGLISH_PLURALS = (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"))


def is_form_of(word: str, dictionary_word: str) -> bool:
    if word == dictionary_word:
        return True
    # No ending changes the first letter, and this spares most words the dictionary.
    may_be = word[0] == dictionary_word[0] and bool(_RUSSIAN.fullmatch(word))
    return may_be and word in forms_of(dictionary_word)


def is_plural_of(word: str, singular: str) -> bool:
    """«гоблинам» or `goblins`. A form that could as well name one target, as «тени» could, does not count."""
    if word.isascii():
        return any(singular.endswith(x) and word == singular.removesuffix(x) + y for x, y in _ENGLISH_PLURALS)
    return word[0] == singular[0] and word in _plurals(singular)


@lru_cache(maxsize=1024)
def _plurals(word: str) -> frozenset[str]:
    parses = dictionary().parse(word) if _RUSSIAN.fullmatch(word) else ()
    kin = [form for parse in parses if {"sing", "nomn"} in parse.tag for form in parse.lexeme]
    plural = {folded(form.word) for form in kin if form.tag.number == "plur"}
    if word[-1] not in "аеиоуыэюяйь":  # an invented name takes the regular endings
        plural |= {word + ending for ending in ("ы", "и", "ов", "ам", "ами", "ах")}
    # An adjective agrees with its noun, which decides.
    nouns = (form for form in kin if form.tag.POS == "NOUN" and form.tag.number == "sing")
    return frozenset(plural - {folded(form.word) for form in nouns if form.tag.case != "gent"})


@lru_cache(maxsize=4096)
def is_noun(word: str) -> bool:
    """Whether a Russian word most likely names a thing or a person, and does not describe or count one."""
    return bool(_RUSSIAN.fullmatch(word)) and dictionary().parse(word)[0].tag.POS == "NOUN"


def is_a_word(word: str) -> bool:
    """Whether the dictionary has this Russian word or name, so that it is unlikely to be a typo."""
    return bool(_RUSSIAN.fullmatch(word) and dictionary().word_is_known(word))


def is_verb(word: str) -> bool:
    return is_a_word(word) and dictionary().parse(word)[0].tag.POS == "VERB"


def may_be_dative(word: str) -> bool:
    return is_a_word(word) and any(each.tag.case == "datv" for each in dictionary().parse(word))


def may_take_a_dative(word: str) -> bool:
    """Whether it may be a Russian verb, a negation or a word such as «нельзя». One that is not known may be."""
    return not is_a_word(word) or any(each.tag.POS in _PREDICATES for each in dictionary().parse(word)[:2])


def as_a_subject(word: str) -> str:
    """«геолог» for «геолога» or «геологов». A word that the dictionary has as no noun stays as it is."""
    known = is_a_word(folded(word))
    return str(dictionary().parse(word)[0].normal_form) if known and is_noun(folded(word)) else word


def in_the_nominative(name: str, *, dative: bool = False) -> str:
    """«Старая мельница» for «Старую мельницу». A name that may be so already, or is invented, stays as it is."""
    words, cases = name.split(" "), ("datv",) if dative else ("accs", "gent", "loct")
    for place, word in enumerate(words):
        readings = dictionary().parse(word) if is_a_word(folded(word)) else []
        found = next((x for case in cases for x in readings if x.tag.case == case), None)
        may_be_so = not place and any(each.tag.case == "nomn" for each in readings)
        if may_be_so or not (form := found and found.inflect({"nomn"})):
            return name
        words[place] = word[0] + form.word[1:]
        if form.tag.POS == "NOUN" and "Name" not in form.tag:  # what follows it does not change
            break
    return " ".join(words)


@lru_cache(maxsize=4096)
def forms_of(word: str) -> frozenset[str]:
    """Every form of a Russian noun, adjective or verb. One listed in an oblique case means just itself."""
    if not _RUSSIAN.fullmatch(word):
        return frozenset()
    parses = dictionary().parse(word)
    # A name is its nominative readings alone: «Лев» is not the short form of «левый».
    if nominative := [parse for parse in parses if parse.tag.case == "nomn"]:
        kin = [form for parse in nominative for form in parse.lexeme if form.tag.POS == parse.tag.POS]
    else:
        kin = [form for parse in parses if parse.tag.case is None for form in parse.lexeme]
    forms = {folded(form.word) for form in kin}
    if dictionary().word_is_known(word):
        return frozenset(forms)
    # An invented name may take any regular ending.
    if word[-1] in "ая":
        forms |= {word[:-1] + ending for ending in ("ы", "и", "е", "у", "ю", "ой", "ей")}
    elif word[-1] not in "еиоуыэюйь":
        forms |= {word + ending for ending in ("а", "у", "ом", "ем", "е")}
    return frozenset(forms)
