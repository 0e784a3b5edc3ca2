"""Reading what a later release stored: use what is understood, and keep the rest."""

import json
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from controller.table.storage.database import NewerFormatError
from engines.core.codec import decode
from engines.core.setup import Json

T = TypeVar("T")

NEEDS_NEWER = "The saved game needs a newer tablecrier. Upgrade to open it."

Rate = Annotated[int, Field(ge=50, le=1000)]
Volume = Annotated[int, Field(ge=1, le=100)]


def decode_whole(kind: type[T], stored: Json) -> T:
    """For a game, which is never played in part. Sound JSON with an unknown field or value is not damage."""
    try:
        return decode(kind, stored)
    except (KeyError, ValueError) as error:
        raise NewerFormatError(NEEDS_NEWER) from error


def decode_known(kind: type[T], stored: Json) -> T:
    """Without the fields that this release lacks."""
    return decode(kind, {name: value for name, value in stored.items() if name in _names(kind)})


def decode_settings(kind: type[T], stored: Json) -> tuple[T, Json]:
    """For a class whose fields all have defaults. Also returns each name or value that it cannot use."""
    unknown = {name: value for name, value in stored.items() if not _fits(kind, name, value)}
    return decode(kind, {name: value for name, value in stored.items() if name not in unknown}), unknown


def _fits(kind: Any, name: str, value: object) -> bool:
    try:
        _adapter(kind).validate_json(json.dumps({name: value}), strict=True)
    except ValidationError:
        return False
    return name in _names(kind)


def _names(kind: Any) -> set[str]:
    return {each.name for each in fields(kind)}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
