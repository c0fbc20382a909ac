"""Notes as something to read. All escaping lives here."""

from brosok.render.markup import PostFormat
from brosok.render.posts import log_posts, table_post
from brosok.render.text import plain_text, step_json

__all__ = ["PostFormat", "log_posts", "plain_text", "step_json", "table_post"]
