"""A player's pasted application, and the game master's press that accepts it."""

from brosok.bots.batch import for_master
from brosok.bots.chats import Binding
from brosok.bots.prompts import quoted
from brosok.bots.request import Request
from brosok.bots.words import say
from brosok.campaign import Campaign, Reply
from brosok.campaign.views.sections import section


def apply(request: Request, binding: Binding, campaign: Campaign, form: str) -> None:
    """A player's application is checked at once, but it takes the game master's press to bring it in."""
    checked, player = campaign.do(f"application\n{form}", by=request.viewer), request.viewer.name
    if not checked.result.get("ok"):
        request.reply(checked.notes)
        return
    action = for_master(binding, say("button.enrol", name=player).say(binding.language), f"enrol\n{form}")
    actions = [action.but(applicant=player)]
    request.reply([*checked.notes, *section(say("chat.applied"))], [] if request.chat.private else actions)
    shown = section(say("chat.application", name=player), [(None, form)])
    for user, seat in request.seats.items():
        if seat.viewer.is_master and request.chat.private:
            request.tell(user, request.lines([*shown, *checked.notes]), actions)


def hand_over(campaign: Campaign, enrolled: Reply, player: str, key: str) -> None:
    for name in enrolled.result["added"]:
        campaign.do(f"assign {quoted(name)} {quoted(player)}", key=f"{key}:{name}")
