"""Notes as something to read. All escaping lives here."""

from brosok.render.text import plain_text, step_json

__all__ = ["plain_text", "step_json"]
