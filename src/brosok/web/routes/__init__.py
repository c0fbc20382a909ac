"""Every address that the server answers. Only those of `api` are a contract."""

from brosok.web.routes import acting, api, characters, entrance, files, master, public, seating, table

ROUTERS = [
    module.router for module in (entrance, public, table, acting, characters, master, seating, files, api)
]
