"""The routes that take a photo."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any

from anyio import to_thread
from fastapi import Query, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from controller.table.screens.photos import Reading
from controller.web import bodies, limits, replies, uploads
from controller.web.described import POST, router
from controller.web.site import ForScreens, Here, Player
from engines.core.setup import Json

api = router(*POST, 403, 501, 503)

_FILE = {"schema": {"type": "string", "format": "binary"}}
_PICTURE: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"image/jpeg": _FILE, "image/png": _FILE}}
}
_places = threading.Semaphore(limits.PICTURES)


class Sighting(BaseModel):
    piece: str | None = Field(description="Null unless it is sure.")
    candidates: list[str] = Field(description="This game's pieces that it could be.")
    text: str = Field(description="The name, or else what would help.")


@api.post("/see", response_model=Sighting, openapi_extra=_PICTURE)
async def see(
    request: Request, screens: ForScreens, _: Player, game: Annotated[bodies.Id, Query(examples=["kastles"])]
) -> Response:
    """Name the card or token in a photo. Nothing is changed, spoken or kept."""
    return JSONResponse(await _read(request, partial(screens.photos.see, game)))


@api.post("/tags/photo", response_model=replies.State, openapi_extra=_PICTURE)
async def tag_by_photo(request: Request, site: Here, screens: ForScreens, origin: Player) -> Response:
    """Show a photo to the open `camera` job. The table says the name, and gives it to the next tag laid."""
    await _read(request, screens.photos.tag)
    return JSONResponse(await to_thread.run_sync(site.table.state, origin))


async def _read(request: Request, begin: Callable[[], Reading]) -> Json:
    reading = await to_thread.run_sync(begin)
    try:
        with _place():
            return await to_thread.run_sync(reading.read, await uploads.read(request, limits.PICTURE_BYTES))
    except HTTPException as error:
        await to_thread.run_sync(reading.give_up, error.detail)
        raise


@contextmanager
def _place() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        raise HTTPException(503, "The table is busy with other pictures. Try again.", {"Retry-After": "2"})
    try:
        yield
    finally:
        _places.release()
