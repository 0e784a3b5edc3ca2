"""The HTTP API. A route that is not `async` runs on a worker thread, where it may wait for the table."""

import time
from dataclasses import asdict
from typing import Annotated, Any
from urllib.parse import quote

from anyio import to_thread
from fastapi import Path, Query, Request
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from controller.table.ports import EmulatedPads
from controller.web import bodies, lan, limits, replies
from controller.web.described import ACTS, POST, TOKEN, open_to_all, refusals, router
from controller.web.site import AnyViewer, Here, Player, Site, Token, Viewer, address_of, identify

_WAIT_SLICE_SECONDS = 0.5

api = router(403, 503)


@api.get("/health", response_model=replies.TableHealth)
def health(site: Here) -> Response:
    """The state of each part. It answers once the table is ready."""
    parts = {name: asdict(part) for name, part in site.health().items()}
    ok = all(part["ok"] for part in parts.values())
    about = {"table": site.name, "broker": site.broker_url, "urls": site.phone_urls()}
    return JSONResponse({"ok": ok, **about, "parts": parts})


@api.get("/games", response_model=list[replies.Game])
def games(site: Here) -> Response:
    """The games that can be started, with their options and pieces."""
    return JSONResponse(site.table.games())


@api.get("/table", response_model=replies.Table, openapi_extra={"security": [{}]})
def table(site: Here, origin: AnyViewer) -> Response:
    """Who is playing, what can be asked, and the open menu. With a seat key, that seat's menu comes first."""
    return JSONResponse(site.table.table(origin))


@api.get("/journal", response_model=list[replies.Entry], **open_to_all(422))
def journal(
    site: Here,
    origin: Viewer,
    after: Annotated[int, Query(ge=0, le=bodies.MAX_COUNT, description="The last id already read.")] = 0,
) -> Response:
    """The story of the game, oldest first. A seat key adds that seat's secrets."""
    return JSONResponse(site.table.journal(origin, after))


@api.get("/state", response_model=replies.State, **open_to_all())
def state(site: Here, origin: Viewer) -> Response:
    """The game as this viewer may see it."""
    return JSONResponse(site.table.state(origin))


@api.get("/speech", response_model=list[replies.Line], **open_to_all(422))
async def speech(
    request: Request,
    site: Here,
    origin: Viewer,
    token: Token,
    after: Annotated[int, Query(ge=0, le=bodies.MAX_COUNT, description="The last id already heard.")] = 0,
    wait: Annotated[
        float, Query(ge=0, le=limits.SPEECH_WAIT_SECONDS, description="Seconds to wait for a line.")
    ] = 0,
) -> Response:
    """The recent lines that this viewer may hear, oldest first. Each viewer has ids of its own."""
    deadline = time.monotonic() + wait
    lines = await to_thread.run_sync(site.table.speech, origin, after)

    def wait_a_slice() -> list[Any]:
        """Slices free the thread soon after the phone leaves or the table closes."""
        return site.table.speech(origin, after, max(0, min(deadline - time.monotonic(), _WAIT_SLICE_SECONDS)))

    while not lines and time.monotonic() < deadline:
        if site.closing.is_set() or await request.is_disconnected():
            break
        lines = await site.waiters.run(address_of(request), wait_a_slice)
        if origin.seat is not None:  # by now the seat may belong to another phone, or another game
            await identify(request, site, token)
    return JSONResponse(lines)


@api.post("/ask", response_model=replies.Told, **open_to_all(*POST))
def ask(site: Here, origin: Viewer, body: bodies.Question) -> Response:
    """Ask about a topic from `GET /api/table`. Nothing is spoken, and nothing changes."""
    text, *more = site.table.ask(origin, body.topic) or [""]
    return JSONResponse({"text": text, "more": more})


@api.get("/me", response_model=replies.Me, responses=refusals(*TOKEN))
def me(origin: Player) -> Response:
    """Check a table code or seat key."""
    return JSONResponse({"seat": origin.seat})


@api.post("/game", **ACTS)
def start_game(site: Here, origin: Player, body: bodies.NewGame) -> Response:
    """Start a game. Any earlier game stays resumable."""
    return JSONResponse(site.table.start_game(origin, body.model_dump(exclude_none=True)))


@api.post("/again", **ACTS)
def again(site: Here, origin: Player) -> Response:
    """Start the last game afresh, with the same seats, names and options."""
    return JSONResponse(site.table.again(origin))


@api.get("/players", response_model=list[replies.Person])
def players(site: Here) -> Response:
    """The people who have played here, the latest first."""
    return JSONResponse(site.table.players())


@api.post("/answer", **ACTS)
def answer(site: Here, origin: Player, body: bodies.Answer) -> Response:
    """Answer the prompt with one of its options."""
    return JSONResponse(site.table.answer(origin, body.option, body.revision))


@api.post("/undo", **ACTS)
def undo(site: Here, origin: Player, body: bodies.AtRevision | None = None) -> Response:
    """Take back the last answer that a person gave, with all that followed from it."""
    return JSONResponse(site.table.undo(origin, body.revision if body else None))


@api.post("/redo", **ACTS)
def redo(site: Here, origin: Player, body: bodies.AtRevision | None = None) -> Response:
    """Put back what undo took."""
    return JSONResponse(site.table.redo(origin, body.revision if body else None))


@api.post("/back", **ACTS)
def back(site: Here, origin: Player, body: bodies.AtRevision | None = None) -> Response:
    """Leave a half-made choice."""
    return JSONResponse(site.table.back(origin, body.revision if body else None))


@api.post("/command", **ACTS)
def command(site: Here, origin: Player, body: bodies.Command) -> Response:
    """Give one of the table's commands, such as `menu` or `repeat`."""
    return JSONResponse(site.table.command(origin, body.command))


@api.post("/menu", **ACTS)
def choose(site: Here, origin: Player, body: bodies.MenuChoice) -> Response:
    """Pick an item of the open menu, which `GET /api/table` shows."""
    return JSONResponse(site.table.choose(origin, body.item, body.serial))


@api.get("/emulator/pads", response_model=list[str], responses=refusals(404))
def pads(site: Here) -> Response:
    """The names of the emulated pads."""
    return JSONResponse(_emulated(site).names)


@api.post("/emulator/pads/{pad}", response_model=replies.State, responses=refusals(404, *POST))
def lay(
    site: Here, origin: Player, pad: Annotated[str, Path(examples=["play"])], body: bodies.Placement
) -> Response:
    """Replace what lies on an emulated pad. A scan that the game refuses is spoken, and still replies 200."""
    emulated = _emulated(site)
    if pad not in emulated.names:
        raise HTTPException(404, f"There is no such pad. The pads are: {', '.join(emulated.names)}.")
    emulated.lay(pad, site.table.fresh_tag(body.piece, body.game) if body.piece else body.uid, origin)
    return JSONResponse(site.table.state(origin))


@api.get("/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
def qr_code(request: Request, site: Here) -> Response:
    """The table's address as a QR code, for the next phone. It never holds the table code.

    If no phone can reach the table, the picture says that in words.
    """
    url = _address_for_friends(request, site)
    return Response(lan.svg_qr(url) if url else lan.NO_QR, media_type="image/svg+xml")


@api.get("/invitation", response_model=replies.Invitation, responses=refusals(*TOKEN, 409))
def invitation(request: Request, site: Here, origin: Player, token: Token) -> Response:
    """The address with the table code in it, for a caller who sends that code. A seat key will not do."""
    if origin.seat or token is None:
        raise HTTPException(403, "Only the table code can be passed on.")
    if (address := _address_for_friends(request, site)) is None:
        raise HTTPException(409, "Phones cannot reach this table. Connect it to a network.")
    url = f"{address}#code={quote(token.credentials, safe='')}"
    return JSONResponse({"url": url, "svg": lan.svg_qr(url).decode()})


def _address_for_friends(request: Request, site: Site) -> str | None:
    """A name that reached the table from another device will do so again, but localhost will not."""
    urls = site.phone_urls() if lan.is_local(request.url.hostname or "") else [str(request.base_url)]
    return next(iter(urls), None)


def _emulated(site: Site) -> EmulatedPads:
    if site.pads is None:
        raise HTTPException(404, "This table has real readers, so it has no emulated pads.")
    return site.pads
