"""What the party knows of the case, which is all that their odds may rest on."""

from brosok.engine import FrozenMap
from brosok.systems.hammer.state import Lead, Scene, World


def as_known(imagined: World, actual: World) -> World:
    """Every lead that they have heard of is an ordinary one, and every recruit is what they believe."""
    case = actual.scene
    leads = {
        name: Lead(inside=lead.inside, blown=lead.blown)
        for name, lead in case.leads.items()
        if not lead.hidden
    }
    cast = tuple(sheet.but(believed=actual[sheet.name].believed) for sheet in imagined.cast)
    return imagined.but(cast=cast, scene=Scene(leads=FrozenMap(leads), tried=case.tried))
