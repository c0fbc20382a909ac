from brosok.engine import Note
from brosok.files.words import say as files_wording
from brosok.wording import Message, Wording

say = Wording("campaign", "brosok.campaign", files_wording)


def note_says(note: Note, key: str) -> bool:
    """Whether the note is this message, whichever wording it was said through."""
    return isinstance(note.text, Message) and note.text.key == key
