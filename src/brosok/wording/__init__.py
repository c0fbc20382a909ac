"""Things to say, kept as data until it is known who reads them and in which language."""

from brosok.wording.messages import Joined, Message, Text, Wording
from brosok.wording.templates import Language, Sayable, capitalised, spell

__all__ = ["Joined", "Language", "Message", "Sayable", "Text", "Wording", "capitalised", "spell"]
