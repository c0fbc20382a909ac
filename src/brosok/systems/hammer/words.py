from brosok.engine import NEWS, shared_wording
from brosok.wording import Message, Wording

say = Wording("hammer", "brosok.systems.hammer", shared_wording)


def news(text: object) -> Message:
    """A step of a report that is not folded away with the arithmetic."""
    return say(f"{NEWS}.line", text=text)
