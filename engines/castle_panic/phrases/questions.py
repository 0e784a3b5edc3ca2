"""Which of the guide's answers a question asks for."""

from engines.castle_panic.board import ARCS, COLORS, FIELD, RINGS, Color, Ring, Space, arcs_of
from engines.castle_panic.guide import hands
from engines.castle_panic.guide.guide import Guide
from engines.castle_panic.guide.survey import Survey
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.showing import with_shown_hands
from engines.castle_panic.words.names import Names, health
from engines.core.english import listed
from engines.core.event import Viewer
from engines.core.phrasebook import Lookup, Query
from engines.core.phrases.common import COST, CUES, WHAT_IT_DOES
from engines.core.rack import cards_in

_WHO_HAS = r"who (has|have|is got|is holding|holds|got)|any(one|body)|some(one|body)|(do|have) (i|we|you)"
_WHERE = r"where|how many|health|left|is there|are there|any|how is|doing|alive|dead|hit points|hp"
_CUES = {
    "engineer": r"engineer|builder|job|project|tasks?|building|working|still needs?|(can|could) (i|"
    r"we) build|resources",
    "keep": r"keep|facing|faces|pointing|pointed|aimed|aiming|weapons?",
    "pile": r"pile|bag|tokens|(monsters|many) (are |is )?(left|remain\w*|to go|to come)|left to draw",
    "equipment": r"equipment|traps",
    "walls": r"walls?|towers?|gaps?|holes?|fortified|on fire|burning|flames?|standing|castle (look|doing)\w*",
}
_LAST_CUES = {"board": r"monsters?|enemies|out there", "hand": r"cards"}


def look_up(guide: Guide, play: Play, query: Query, viewer: Viewer) -> Lookup | None:
    box, general = play.box, query.topic(CUES)
    piece = query.first(piece for piece in box.pieces if piece not in ("wall", "keep"))
    if general in ("hint", "since", "read-back") or (general == "turn" and not query.has("engineer")):
        return Lookup(general)
    if (
        (site := query.first(("wall", "keep"))) in box.tasks
        and query.has(COST)
        and not query.has("health|left")
    ):
        piece = piece or site
    if query.has(r"(what|who|which cards?) (can|could|would) (hit|kill|slay|reach|attack)|can my"):
        return Lookup("plays")
    if piece and not (_is_place(query) and not query.has(WHAT_IT_DOES)):
        return _piece(guide, play, query, piece, viewer)
    if query.seat and not query.has("points?|scores?|trophies"):
        return _hand(play, query.seat, viewer)
    if found := _place(play, query):
        return found
    if role := query.first((*FIELD, "hero")):
        cards = [card.id for card in box.cards.values() if card.role == role]
        return _holders(play, cards) if query.has(_WHO_HAS) else Lookup(text=guide.rules["hit"])
    own = query.topic(_CUES)
    topic = general if general == "threats" or not own else own
    topic = topic or query.topic(_LAST_CUES)
    if topic in ("keep", "engineer", "equipment") and play.state.keep is None:
        return Lookup(general) if general else Lookup(text="That is not part of this game.")
    return Lookup(topic) if topic else None


def _is_place(query: Query) -> bool:
    """ "What is in the red Knight?" asks about a place."""
    return any(
        word.mark == "in" and any(each.startswith("zone:") for each in word.senses) for word in query.words
    )


def _piece(guide: Guide, play: Play, query: Query, piece: str, viewer: Viewer) -> Lookup:
    box, names = play.box, Names(play.box)
    printed = box.pieces[piece]
    if piece in box.monsters:
        kin = [each.kind for each in play.state.monsters if piece in (each.kind, *each.kind.split("-"))]
        kind = piece if piece in kin or not kin or query.has("what") else kin[0]
        where = Survey(names, play).kind(kind)
        if query.has(_WHERE) and kind in kin:
            return Lookup(text=f"{names.piece(kind)}. {where}")
        starts = (
            "" if box.monsters[kind].untouchable else f" It starts with {health(box.monsters[kind].health)}."
        )
        return Lookup(text=f"{names.piece(kind)}. {where} {box.pieces[kind].text}{starts}")
    if piece in box.tasks:
        if query.has("where|is there|(do|have) we") and not query.has(COST):
            return Lookup("keep" if piece in box.weapons else "equipment")
        if query.has(r"(can|could) (i|we) (fire|shoot|use)"):
            return Lookup("plays")
        work = play.state.engineer
        now = f" {names.engineer(play.state)}" if work and work.task == piece else ""
        cost = f"{printed.name}. It costs {names.amounts(box.tasks[piece].cost)}.{now}"
        return Lookup(text=cost if query.has(COST) else f"{cost} {printed.text}")
    if piece in box.cards and query.has(f"{_WHO_HAS}|where|has|how many"):
        return _holders(play, [piece])
    if piece in box.cards and not box.hidden_hands:
        return Lookup(text=" ".join(guide.look(play.state, None, piece, viewer).parts))
    return Lookup(text=f"{printed.name}. {printed.text}")


def _holders(play: Play, cards: list[str]) -> Lookup:
    if play.box.hidden_hands:
        return Lookup("hand")
    names, racks = Names(play.box), with_shown_hands(play).state.racks
    held = {
        seat: [card for card in cards_in(racks[seat - 1]) if card in cards] for seat in play.box.defenders
    }
    have = [f"{names.who(seat)} has {names.some(each)}." for seat, each in held.items() if each]
    unknown = listed(f"{names.who(seat)}'s" for seat in held if racks[seat - 1] is None)
    nobody = "Nobody is known to have one." if unknown else "Nobody has one."
    return Lookup(
        text=" ".join(have or [nobody]) + f" The table does not know {unknown} cards." * bool(unknown)
    )


def _hand(play: Play, seat: int, viewer: Viewer) -> Lookup:
    if seat == viewer:
        return Lookup("hand")
    if play.box.hidden_hands or seat not in play.box.defenders:
        return Lookup(text=f"{play.box.who(seat)}'s hand is hidden.")
    return Lookup(text=hands.hand(Names(play.box), with_shown_hands(play), seat))


def _place(play: Play, query: Query) -> Lookup | None:
    survey = Survey(Names(play.box), play)
    arcs = [arc for arc in ARCS if query.first(f"{unit}{arc}" for unit in ("arc:", "#", "wall:", "tower:"))]
    color = query.first(COLORS)
    ring = next((ring for ring in RINGS if query.first([f"ring:{ring}"])), None)
    for each, role in ((each, role) for each in COLORS for role in FIELD):
        if query.first([f"zone:{each}-{role}"]):
            color, ring = each, role
    if ring is Ring.CASTLE and not query.has("in|inside"):
        ring = None
    if ring and (arcs or color):
        among = arcs or arcs_of(Color(str(color)))
        return Lookup(text=" ".join(survey.space(Space(arc, ring)) for arc in among))
    if arcs[1:]:
        return Lookup(text=" ".join(map(survey.arc, arcs)))
    if color and query.has(_CUES["keep"]) and play.state.keep:
        return Lookup("keep")
    topic = f"arc-{arcs[0]}" if arcs else f"ring-{ring}" if ring else f"color-{color}" if color else ""
    return Lookup(topic) if topic else None
