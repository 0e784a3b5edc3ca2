"""What a request may hold. Only its shape is checked here: the table judges its meaning."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from controller.web import limits

MAX_COUNT = 2**53 - 1
"""The largest whole number that every JSON reader holds exactly."""


def _either(expected: str) -> WrapValidator:
    """One reason for a union, in place of one for each of its members."""

    def check(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"Input should be {expected}") from None

    return WrapValidator(check)


Id = Annotated[str, Field(min_length=1, max_length=limits.ID_LENGTH)]
Name = Annotated[str, Field(max_length=limits.ID_LENGTH, description="Up to 40 characters.")]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Medium = Literal["table", "virtual"]
Verbosity = Literal["brief", "normal", "full"]
SeatKind = Literal["tracked", "trusted", "computer"]


class Body(BaseModel):
    # A misspelled field is refused, since ignoring it would start some other game than was meant.
    model_config = ConfigDict(extra="forbid", strict=True)


class Player(Body):
    name: Name = Field(
        default="", description="Up to 40 characters. Left empty, the seat is named by its number."
    )
    seat: SeatKind = "tracked"
    level: Literal["easy", "normal", "strong"] | None = Field(
        default=None,
        description="For a computer seat. Kids' Citadels defaults to easy, and the others to strong.",
    )


def _named(player: object) -> object:
    if not isinstance(player, str | dict):
        raise ValueError("Input should be a name, or an object with name and seat")
    return {"name": player} if isinstance(player, str) else player


class Chance(Body):
    cards: Medium = "virtual"
    tokens: Medium = "virtual"
    dice: Medium = "virtual"


class NewGame(Body):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"game": "engines-of-war", "players": ["Ann", "Bo"]}]}
    )

    game: Id
    players: Annotated[
        list[Annotated[Player, BeforeValidator(_named, json_schema_input_type=Name | Player)]],
        Field(max_length=limits.PLAYERS, description="In seat order. A bare name is a tracked seat."),
    ]
    chance: Chance | None = None
    board: Medium | None = Field(
        default=None, description="`table` unless given. With `virtual`, nobody is told to move pieces."
    )
    seed: Annotated[int | Id, _either("a whole number or a short text")] | None = Field(
        default=None, description="Fixes every virtual draw and roll."
    )
    options: dict[str, Annotated[bool | Id, _either("true, false or a choice's id")]] | None = Field(
        default=None, description="By the ids in `GET /api/games`."
    )
    step_by_step: bool | None = Field(
        default=None, description="Offer the set-up of the real pieces, as a menu. Any answer closes it."
    )
    position: dict[str, Any] | None = Field(
        default=None, description="Where to start, in the form that the game's page gives."
    )


class AtRevision(Body):
    revision: Count | None = Field(
        default=None,
        description="The revision that the caller saw. The request is refused if the game has moved on.",
    )


class Answer(AtRevision):
    option: Id


class Command(Body):
    command: Annotated[Id, Field(examples=["menu", "repeat"])]


class MenuChoice(Body):
    item: Id
    serial: Count | None = Field(
        default=None,
        description="The menu that the caller saw. The request is refused if another is open now.",
    )


class Question(Body):
    topic: Annotated[Id, Field(examples=["turn", "board"])]


class Placement(Body):
    """A tag by `uid`, or a fresh copy of a `piece`. With neither, the pad is cleared."""

    uid: Annotated[Id, Field(examples=["04A1B2C3D4E580"])] | None = None
    piece: Annotated[Id, Field(examples=["red-archer"])] | None = None
    game: Id | None = Field(
        default=None, description="The box that `piece` comes from, where two boxes share an id."
    )

    @model_validator(mode="after")
    def _one_tag(self) -> Self:
        if self.uid and self.piece:
            raise ValueError("Give uid or piece, not both")
        if self.game and not self.piece:
            raise ValueError("Give the piece that game goes with")
        return self


class OwnKey(Body):
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = Field(
        default=None,
        description="A random key of the caller's making, which it has even if the reply is lost.",
    )


class Look(Body):
    piece: Annotated[Id, Field(examples=["red-archer"])]


class Correction(AtRevision):
    answers: Annotated[list[Id], Field(max_length=limits.CORRECTION_ANSWERS, examples=[["wall", "3"]])] = []


class BoxPiece(Body):
    game: Id
    piece: Id


class TaggingJob(Body):
    game: Id
    job: Literal["guided", "any-order", "camera", "replace", "rename", "teach"] = "guided"
    piece: Id | None = Field(default=None, description="Where guided tagging starts.")


class BoxValues(Body):
    game: Id
    values: dict[str, int] = Field(description="By the keys in `GET /api/games`.")


class Settings(Body):
    verbosity: Verbosity | None = None
    guide: bool | None = None
    own_guide: bool | None = Field(default=None, description="For the key's seat alone.")


class Title(Body):
    game: Id
