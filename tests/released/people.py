"""Who is in the stored chats, beside the three whom the fakes know."""

from tests.bots.fakes.platform import User

YEGOR, GUEST = User(104, "Егор", "yegor_e"), User(105, "Гость", "guest_g")
ONLY_HERE = {"vk": User(106, "Вера", "vera_v"), "telegram": User(107, "Дина", "dina_d")}
"""Each is known by a seat on one platform, and by nothing else."""
