"""What the host does with the backups on the first page."""

from fastapi import APIRouter, Request, Response

from brosok.hosting.backups import back_up, backups_named, restore_copy
from brosok.web.access import Host
from brosok.web.pages import page
from brosok.web.posted import Posted
from brosok.web.routes.campaigns import listed_anew
from brosok.web.site import TheSite

router = APIRouter(prefix="/backups", include_in_schema=False)


@router.post("/make")
def make(request: Request, site: TheSite, host: Host, fields: Posted) -> Response:
    backups = backups_named(fields.one("campaign"))
    made = site.once.do(fields.key(host.id), lambda: back_up(backups))
    return listed_anew(request, made)


@router.post("/restore")
def restore(request: Request, site: TheSite, host: Host, fields: Posted) -> Response:
    backups = backups_named(fields.one("campaign"))
    restored = site.once.do(fields.key(host.id), lambda: restore_copy(backups, fields.one("copy")))
    return page(request, "parts/restored", restored=restored, keeps_keys=False)
