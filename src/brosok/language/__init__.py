"""The language of the table: one parser for scenes, the prompt and every chat, in Russian and English."""

from brosok.language.commands import Command, Verbs, find_verb, parse, verbs_of, with_actor
from brosok.language.completion import completions

__all__ = ["Command", "Verbs", "completions", "find_verb", "parse", "verbs_of", "with_actor"]
