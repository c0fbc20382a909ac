"""The language that a request is answered in."""

from fastapi import Request

from brosok.web.site import site_of
from brosok.wording import Language

LANGUAGE_COOKIE = "language"


def language_of(request: Request) -> Language:
    accepted = (each.strip()[:2].lower() for each in request.headers.get("accept-language", "").split(","))
    wishes = (request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE), *accepted)
    known = (Language(each) for each in wishes if each and each in tuple(Language))
    return next(known, site_of(request).settings.language)
