"""The language of the table: one parser and one writer for every door, in Russian and English."""

from brosok.language.commands import parse, read_command, with_actor
from brosok.language.completion import completions
from brosok.language.phrases import Name
from brosok.language.readable import in_words
from brosok.language.scope import Command, Scope, Verbs, find_verb, verbs_of
from brosok.language.values import checked
from brosok.language.who import Who
from brosok.language.writer import written

__all__ = [
    "Command", "Name", "Scope", "Verbs", "Who", "checked", "completions", "find_verb", "in_words",
    "parse", "read_command", "verbs_of", "with_actor", "written",
]  # fmt: skip
