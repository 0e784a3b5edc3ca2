"""Values that the rules make by the thousand."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that mypy alone keeps frozen, since a really frozen one takes far longer to make."""
    return dataclass(unsafe_hash=True)(cls)
