"""The refusals that a route may give, for the OpenAPI description."""

from operator import attrgetter
from typing import Any

from fastapi import APIRouter

from controller.web import replies

_MEANINGS = {
    401: "The table code or seat key is missing or wrong.",
    403: "The request comes from another site, or touches another seat's secret.",
    404: "There is no such emulated pad.",
    408: "The body took too long to arrive.",
    409: "That is not possible now, or the game has moved on.",
    413: "The body is too large.",
    422: "The request is malformed, or the position is impossible.",
    429: "This address has sent too many wrong codes.",
    501: "The optional extra, or its model, is not installed.",
    503: "There are too many connections.",
}
TOKEN = (401, 429)
POST = (*TOKEN, 408, 409, 413, 422)


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {
        status: {
            "description": _MEANINGS[status],
            "model": replies.Invalid if status == 422 else replies.Refusal,
        }
        for status in statuses
    }


def router(*statuses: int) -> APIRouter:
    """For routes under /api, all of which may give these refusals."""
    return APIRouter(
        prefix="/api", responses=refusals(*statuses), generate_unique_id_function=attrgetter("name")
    )


def open_to_all(*statuses: int) -> dict[str, Any]:
    """For a route that uses a token if it is given one."""
    return {"responses": refusals(*TOKEN, *statuses), "openapi_extra": {"security": [{}]}}


ACTS: dict[str, Any] = {"response_model": replies.State, "responses": refusals(*POST)}
