"""What the routes work with, and how each route gets at it."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Protocol

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.exceptions import HTTPException

from controller.table.api import TableApi
from controller.table.input.phrases.door import Phrases
from controller.table.origin import Origin
from controller.table.ports import EmulatedPads, Health
from controller.table.screens.screens import Screens
from controller.web.access import CodeChecker, unauthorized
from controller.web.waiters import Waiters
from engines.core.setup import Json

Hear = Callable[[Origin], Callable[[bytes], Json]]
"""Called as a spoken phrase begins to arrive. What it gives takes the WAV file."""


class ServedTable(TableApi, Protocol):
    screens: Screens
    phrases: Phrases


@dataclass(frozen=True)
class Site:
    table: ServedTable
    pads: EmulatedPads | None
    health: Callable[[], Mapping[str, Health]]
    hear: Hear
    name: str
    broker_url: str
    phone_urls: Callable[[], list[str]]
    code_checker: CodeChecker
    waiters: Waiters
    closing: threading.Event


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Here = Annotated[Site, Depends(_site)]


async def _screens(site: Here) -> Screens:
    return site.table.screens


ForScreens = Annotated[Screens, Depends(_screens)]
_bearer = HTTPBearer(scheme_name="code", description="The table code, or a seat key.", auto_error=False)
Token = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def identify(request: Request, site: Here, token: Token) -> Origin:
    if token is None:
        return Origin()
    return site.code_checker.admit(address_of(request), token.credentials)  # quicker than going to a thread


async def _anyone(request: Request, site: Here, token: Token) -> Origin:
    try:
        return await identify(request, site, token)
    except HTTPException:
        return Origin()


async def _player(request: Request, site: Here, token: Token) -> Origin:
    if token is None:
        raise unauthorized("This needs the table code or a seat key, sent as Authorization: Bearer.")
    return await identify(request, site, token)


Viewer = Annotated[Origin, Depends(identify)]
"""Anyone. A seat key adds that seat's secrets."""
AnyViewer = Annotated[Origin, Depends(_anyone)]
"""The same, for a route that has never refused a wrong token."""
Player = Annotated[Origin, Depends(_player)]
"""Someone with the table code or a seat key."""
