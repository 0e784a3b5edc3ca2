"""Reads a request's body within its limits of size and time."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from controller.web import limits

PATHS = ("/api/see", "/api/tags/photo", "/api/hear")
"""Their bodies are files, not JSON. Each route reads its own, once the caller has been admitted."""
_MIB = 1024 * 1024


async def read(request: Request, most: int) -> bytes:
    size = f"{most // _MIB} MiB" if most >= _MIB else f"{most // 1024} KiB"
    too_large = HTTPException(413, f"The body is larger than {size}.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.REQUEST_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise HTTPException(408, "The body took too long to arrive.", {"Connection": "close"}) from None
    except ClientDisconnect:  # nobody is left to hear it, but it is no fault of the table's
        raise HTTPException(408, "The body was cut short.") from None
    return bytes(body)
