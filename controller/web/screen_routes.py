"""The routes behind the phone's screens: seats, saved games, the drawn pieces, boxes and settings."""

from typing import Annotated

from fastapi import Path, Query
from fastapi.responses import JSONResponse, Response

from controller.table.origin import ANYONE
from controller.web import bodies, replies
from controller.web.described import ACTS, POST, open_to_all, refusals, router
from controller.web.site import ForScreens, Here, Player, Viewer

api = router(403, 503)
SeatNumber = Annotated[int, Path(description="The seat, from 1.")]


@api.post("/seats/{n}/claim", response_model=replies.SeatKey, responses=refusals(*POST))
def claim(screens: ForScreens, _: Player, n: SeatNumber, body: bodies.OwnKey | None = None) -> Response:
    """Take a seat's secrets to this phone. The table announces it."""
    return JSONResponse({"key": screens.seating.claim(n, body.key if body else None)})


@api.post("/seats/{n}/release", **ACTS)
def release(site: Here, screens: ForScreens, origin: Player, n: SeatNumber) -> Response:
    """Leave a seat, with that seat's own key. The table announces it, and the key stops working."""
    screens.seating.release(origin, n)
    return JSONResponse(site.table.state(ANYONE))


@api.post("/seats/{n}/takeover", response_model=replies.SeatRequest, responses=refusals(*POST))
def take_over(screens: ForScreens, _: Player, n: SeatNumber, body: bodies.OwnKey | None = None) -> Response:
    """Ask for a seat that is taken. The key works once someone agrees with the table's own controls."""
    return JSONResponse(screens.seating.take_over(n, body.key if body else None))


@api.get("/saves", response_model=list[replies.Save], responses=refusals(409))
def saves(screens: ForScreens) -> Response:
    """The stored games, last played first."""
    return JSONResponse(screens.saves.listed())


@api.post("/saves/{number}/resume", **ACTS)
def resume(screens: ForScreens, _: Player, number: int) -> Response:
    """Take up a stored game. The open one is kept."""
    return JSONResponse(screens.saves.resume(number))


@api.get("/marks", response_model=replies.Marks, responses=refusals(409))
def marks(screens: ForScreens) -> Response:
    """What a picture of the game should point out: threats, each card's targets, and the final score."""
    return JSONResponse(screens.pieces.marks())


@api.post("/look", response_model=replies.Told, **open_to_all(*POST))
def look(screens: ForScreens, origin: Viewer, body: bodies.Look) -> Response:
    """A piece's name, then what it does and what it could do now. Nothing is spoken."""
    text, *more = screens.pieces.look(origin, body.piece)
    return JSONResponse({"text": text, "more": more})


@api.post("/correct", **ACTS)
def correct(screens: ForScreens, origin: Player, body: bodies.Correction) -> Response:
    """Begin a correction, and give its first answers."""
    return JSONResponse(screens.pieces.correct(origin, body.answers, body.revision))


@api.get("/tags", response_model=replies.Checklist, responses=refusals(409, 422))
def tags(screens: ForScreens, game: Annotated[bodies.Id, Query(examples=["kastles"])]) -> Response:
    """How many copies of each piece have a tag. It gives no tag's id."""
    return JSONResponse(screens.boxes.checklist(game))


@api.post("/tags/start", **ACTS)
def start_tagging(site: Here, screens: ForScreens, origin: Player, body: bodies.TaggingJob) -> Response:
    """Open one of the tagging jobs as the table's menu."""
    screens.boxes.start_job(body.job, body.game, body.piece)
    return JSONResponse(site.table.state(origin))


@api.post("/tags/forget", response_model=replies.Checklist, responses=refusals(*POST))
def forget_tags(screens: ForScreens, _: Player, body: bodies.BoxPiece) -> Response:
    """Forget the tags of every copy of one piece."""
    screens.boxes.forget(body.game, body.piece)
    return JSONResponse(screens.boxes.checklist(body.game))


@api.post("/box", response_model=list[replies.Game], responses=refusals(*POST))
def enter_box_values(site: Here, screens: ForScreens, _: Player, body: bodies.BoxValues) -> Response:
    """Enter printed numbers in place of stand-ins. They count from the next new game."""
    screens.boxes.enter_values(body.game, body.values)
    return JSONResponse(site.table.games())


@api.get("/settings", response_model=replies.Settings, **open_to_all())
def settings(screens: ForScreens, origin: Viewer) -> Response:
    """The verbosity of this seat, or with no seat of the room, and whether the guide is on."""
    return JSONResponse(screens.listening.settings(origin))


@api.post("/settings", response_model=replies.Settings, responses=refusals(*POST))
def change_settings(screens: ForScreens, origin: Player, body: bodies.Settings) -> Response:
    """Change any of those."""
    return JSONResponse(screens.listening.settings(origin, body.verbosity, body.guide, body.own_guide))


@api.get("/rules", response_model=list[replies.Chapter], responses=refusals(409, 422))
def rules(screens: ForScreens, game: Annotated[bodies.Id, Query(examples=["kastles"])]) -> Response:
    """The index of a game's rules, pieces and options, by chapter."""
    return JSONResponse(screens.learning.rules(game))


@api.post("/learn", **ACTS)
def learn(screens: ForScreens, origin: Player, body: bodies.Title) -> Response:
    """Open a game's lesson, as the seat's menu or else the table's."""
    return JSONResponse(screens.learning.start_lesson(origin, body.game))
