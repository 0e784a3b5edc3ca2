"""The route that takes a spoken phrase."""

import threading
from typing import Any

from anyio import to_thread
from fastapi import Request
from fastapi.responses import JSONResponse, Response
from pydantic import Field
from starlette.exceptions import HTTPException

from controller.web import limits, uploads
from controller.web.described import POST, router
from controller.web.say import Said
from controller.web.site import Here, Player

api = router(*POST, 403, 501, 503)

_places = threading.Semaphore(limits.SOUNDS)
_FILE = {"schema": {"type": "string", "format": "binary"}}
_WAV: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"audio/wav": _FILE, "application/octet-stream": _FILE}}
}


class Heard(Said):
    heard: str = Field(
        description="The words that were recognized. Empty if none were, or they may be secret."
    )


@api.post("/hear", response_model=Heard, openapi_extra=_WAV)
async def hear(request: Request, site: Here, origin: Player) -> Response:
    """One phrase as a WAV file, of 8 to 48 kHz and 15 seconds at most. It is taken as by `say`."""
    if not _places.acquire(blocking=False):
        raise HTTPException(503, "The table is busy with other phrases. Try again.", {"Retry-After": "2"})
    try:
        take = await to_thread.run_sync(site.hear, origin)
        return JSONResponse(await to_thread.run_sync(take, await uploads.read(request, limits.SOUND_BYTES)))
    finally:
        _places.release()
