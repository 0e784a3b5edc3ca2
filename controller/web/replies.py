"""What replies hold, for the OpenAPI description. The table's documents go out as they are."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from controller.web.bodies import Medium, SeatKind, Verbosity


class Refusal(BaseModel):
    reason: str


class Invalid(Refusal):
    reasons: list[str]


class PartHealth(BaseModel):
    ok: bool
    detail: str


class TableHealth(BaseModel):
    ok: bool = Field(description="Whether every part is well. Play can go on when one is not.")
    table: str = Field(description="The table's name in MQTT topics.")
    broker: str
    urls: list[str] = Field(description="Where phones can open the dashboard, best first. There may be none.")
    parts: dict[str, PartHealth]


class Option(BaseModel):
    id: str
    label: str


class Prompt(BaseModel):
    kind: str
    seat: int
    text: str
    options: list[Option] = Field(default=[], description="Left out for a viewer who may not see them.")


class Result(BaseModel):
    winners: list[int] = Field(description="Seats, counted from 1. Empty for a loss.")
    scores: list[int] = Field(description="By seat. Empty for a game without scores.")


class State(BaseModel):
    revision: int = Field(description="Only rises, across undo, restarts and games.")
    game: str | None
    number: int | None = Field(default=None, description="Among the saved games. Left out with no game.")
    result: Result | None
    prompt: Prompt | None
    view: dict[str, Any] | None = Field(
        description="What this viewer may know, in the form that the game's page gives."
    )


class Seat(BaseModel):
    name: str
    seat: SeatKind
    claimed: bool


class Can(BaseModel):
    undo: bool
    redo: bool
    back: bool


class Topic(Option):
    group: str


class Menu(BaseModel):
    serial: int
    text: str
    items: list[Option]
    seat: int | None = Field(description="The seat whose own menu it is, or null for the table's.")
    keys: dict[str, str] = Field(description="The digits that take each item.")
    for_all: bool = Field(description="Whether every seat should see it, as the steps of set-up.")


class Table(BaseModel):
    game: str | None
    title: str | None
    number: int | None = Field(description="The game's number among the saved games.")
    secrets: bool = Field(description="Whether a seat can know what the others may not.")
    players: list[Seat]
    chance: dict[str, Medium] | None
    board: Medium | None
    can: Can
    topics: list[Topic] = Field(description="What `POST /api/ask` can be asked.")
    keys: dict[str, str] = Field(description="The digits that take each option of a public prompt.")
    menu: Menu | None


class Span(BaseModel):
    min: int
    max: int


class GameOption(Option):
    text: str
    default: bool | str
    choices: list[Option] = Field(description="Empty for an option that is on or off.")


class CardValue(Option, Span):
    """Its id is its column in the tag file."""


class Piece(BaseModel):
    id: str
    name: str
    box: str
    group: str
    count: int
    pile: str
    text: str
    values: list[CardValue] = Field(description="What is printed on a single card, where copies differ.")


class BoxValue(Span):
    key: str
    label: str
    value: int
    confirmed: bool


class Game(BaseModel):
    id: str
    title: str
    players: Span
    options: list[GameOption]
    verbs: list[Option]
    pieces: list[Piece]
    box_values: list[BoxValue]


class Line(BaseModel):
    id: int
    text: str
    own: bool = Field(default=False, description="Given, and true, for a line that is for this seat alone.")
    lists: bool = Field(default=False, description="Likewise, for one of those that reads out the options.")


class Entry(BaseModel):
    id: int = Field(description="It rises through a game, and is not used again after an undo.")
    turn: int = Field(description="How many turns had begun.")
    seat: int | None = Field(description="Whose turn it was. Null during the set-up.")
    text: str


class Told(BaseModel):
    text: str = Field(description="The short answer.")
    more: list[str] = Field(description="Further parts, in the order that asking again would give them.")


class Me(BaseModel):
    seat: int | None = Field(description="Null for the table code.")


class SeatKey(BaseModel):
    key: str = Field(
        description="A bearer token for this seat, good until the game ends or the seat is released."
    )


class SeatRequest(SeatKey):
    serial: int = Field(description="Of the table's menu that asks. Once that has closed, try the key.")


class Person(BaseModel):
    name: str
    seat: SeatKind


class Save(BaseModel):
    number: int
    game: str | None = Field(description="Null if this release cannot read it.")
    title: str
    players: list[Person]
    turn: int = Field(description="How many turns have begun.")
    seat: int | None = Field(description="Who is being asked.")
    finished: bool
    winners: list[int] | None
    open: bool = Field(description="Whether it is the game on the table.")
    revision: int


class ScoreLine(BaseModel):
    label: str
    points: int


class Marks(BaseModel):
    revision: int
    threats: dict[str, Literal["sure", "possible", "attacker"]] = Field(description="By place.")
    targets: dict[str, list[str]] = Field(description="By card: the places that it could reach now.")
    ending: str = Field(description="Why the game ended as it did. Empty until then.")
    scores: list[list[ScoreLine]] = Field(description="By seat, at the end of a game with scores.")


class TaggedPiece(BaseModel):
    id: str
    name: str
    group: str
    count: int
    tagged: int


class Checklist(BaseModel):
    game: str
    tagged: int = Field(description="Command cards and spare copies are not counted.")
    count: int
    next: str | None = Field(description="The piece at which guided tagging stands.")
    by_camera: bool = Field(description="Whether the job that is open or paused is the camera's.")
    pieces: list[TaggedPiece]


class Settings(BaseModel):
    verbosity: Verbosity
    guide: bool
    own_guide: bool | None = Field(description="Whether the key's seat is being taught. Null with no seat.")
    first_game: bool = Field(description="Whether the table has never had a game.")


class Rule(BaseModel):
    id: str
    title: str
    text: str
    also: str = Field(description="Other words for it, for a search.")


class Chapter(BaseModel):
    title: str
    entries: list[Rule]


class Invitation(BaseModel):
    url: str = Field(description="The table's address, with the table code in it.")
    svg: str = Field(description="That address as a QR code.")
