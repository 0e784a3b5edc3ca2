"""The route that takes a phrase."""

from typing import Annotated, Literal

from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field

from controller.table.input.phrases.door import LONGEST
from controller.web.bodies import AtRevision
from controller.web.described import POST, refusals, router
from controller.web.site import Here, Player

api = router(403, 503)


class Phrase(AtRevision):
    text: Annotated[str, Field(max_length=LONGEST, examples=["Red Knight on the Troll"])]


class Said(BaseModel):
    outcome: Literal["done", "answered", "asked", "unknown"] = Field(
        description="`answered` is also for an illegal move. After `asked`, the next phrase is the reply."
    )
    text: str = Field(description="What the table said, as far as the caller may hear it.")


@api.post("/say", response_model=Said, responses=refusals(*POST))
def say(site: Here, origin: Player, body: Phrase) -> Response:
    """A whole move, a question or a command, in the player's own words.

    A seat key speaks for its seat, and the table code for the seat that is being asked.
    """
    return JSONResponse(site.table.phrases.say(origin, body.text, body.revision))
