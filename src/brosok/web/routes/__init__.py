"""Every address that the server answers. Only those of `api` are a contract."""

from brosok.web.routes import (
    acting,
    api,
    backups,
    campaigns,
    catalogue,
    characters,
    entrance,
    files,
    forecast,
    inbox,
    manual,
    outline,
    packs,
    pictures,
    public,
    seating,
    settings,
    sheets,
    table,
    workshop,
)

_PAGES = (
    entrance,
    campaigns,
    backups,
    public,
    manual,
    table,
    acting,
    inbox,
    characters,
    catalogue,
    sheets,
    seating,
    settings,
    files,
    forecast,
    packs,
    pictures,
    workshop,
    outline,
)

ROUTERS = [*(module.router for module in _PAGES), api.open_to_all, api.tables]
