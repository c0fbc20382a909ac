"""Bring the reports that the guides show up to date: `python -m scripts.transcripts`.

A page is one sitting. Each `yaml` block is loaded as a pack, into a new campaign if it names a game. In a `play`
block the lines after `> ` are commands and the rest is what they report. Its first line lists the faces that it
draws, and says `refused` if its last command is.
"""

import re
from pathlib import Path

from brosok import BrosokError, Campaign, Language, Pack
from brosok.dice import TypedSource
from brosok.files import empty_world
from brosok.render import plain_text

PAGES = sorted((Path(__file__).parents[1] / "docs" / "guides").glob("homebrew*.md"))
PROMPT = "> "
_BLOCK = re.compile(r"^```(yaml|play)(.*?)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def replayed(page: Path) -> str:
    """The page with the reports that its commands give today."""
    sitting = _Sitting(Language.RU if ".ru" in page.suffixes else Language.EN)
    try:
        return _BLOCK.sub(sitting.block, page.read_text("utf-8"))
    finally:
        sitting.close()


class _Sitting:
    """It is its campaign's source of faces too."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.faces = TypedSource(())
        self.campaign: Campaign | None = None

    def face(self, sides: int) -> int:
        return self.faces.face(sides)

    def close(self) -> None:
        if self.campaign:
            self.campaign.close()

    def block(self, found: re.Match[str]) -> str:
        kind, heading, text = found.groups()
        if kind == "yaml":
            self.load(text)
            return found[0]
        return f"```play{heading}\n{self.play(heading.split(), text)}\n```"

    def load(self, text: str) -> None:
        if system := Pack(text.encode()).system:
            self.close()
            self.campaign = Campaign.in_memory(empty_world(system), self)
        assert self.campaign, "the first pack of a page names its game"
        self.campaign.do(f"pack\n{text}")

    def play(self, heading: list[str], text: str) -> str:
        assert self.campaign, "a pack comes first"
        self.faces = TypedSource(int(word) for word in heading if word.isdigit())
        commands = [line.removeprefix(PROMPT) for line in text.splitlines() if line.startswith(PROMPT)]
        shown = []
        for place, command in enumerate(commands, 1):
            to_be_refused = "refused" in heading and place == len(commands)
            try:
                report = plain_text(self.campaign.do(command).notes, self.language)
                assert not to_be_refused, f"not refused: {command}"
            except BrosokError as refusal:
                if not to_be_refused:
                    raise
                report = refusal.say(self.language)
            shown += [PROMPT + command, report]
        self.faces.finish()
        return "\n".join(shown)


if __name__ == "__main__":
    for each in PAGES:
        each.write_text(replayed(each), "utf-8")
