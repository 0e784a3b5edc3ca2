"""Every refusal is `{"reason"}`, in words that a player can act on."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from controller.table.api import ForbiddenError, NotInstalledError, RefusedError
from engines.core.errors import InvalidError

FORBIDDEN = "That is another seat's secret."
"""One wording for every case, so that the refusal tells nothing."""
_BUG = "The table met a fault of its own. Its log has the details."
_STOCK = {
    "Not Found": "There is nothing at this address. /openapi.json lists the routes.",
    "Method Not Allowed": "This address does not take that method. /openapi.json lists the routes.",
}


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"reason": reason}, status, headers)


def invalid(*reasons: str) -> JSONResponse:
    return JSONResponse({"reason": " ".join(reasons), "reasons": reasons}, 422)


def explain_errors(app: FastAPI) -> None:
    for kind in (
        HTTPException,
        RequestValidationError,
        InvalidError,
        RefusedError,
        ForbiddenError,
        NotInstalledError,
        Exception,
    ):
        app.add_exception_handler(kind, _explain)


async def _explain(_: Request, error: Exception) -> JSONResponse:
    match error:
        case HTTPException():
            return refusal(error.status_code, _STOCK.get(error.detail, error.detail), error.headers)
        case RequestValidationError():
            return invalid(*map(_reason, error.errors()))
        case InvalidError():
            return invalid(*error.reasons)
        case RefusedError():
            return refusal(409, str(error))
        case ForbiddenError():
            return refusal(403, FORBIDDEN)
        case NotInstalledError():
            return refusal(501, str(error))
    return refusal(500, _BUG)


def _reason(fault: Mapping[str, Any]) -> str:
    source, *path = fault["loc"]
    place = ".".join(map(str, path)) or source
    return f"{place}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}."
