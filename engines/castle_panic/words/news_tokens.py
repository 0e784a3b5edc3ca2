"""Monster tokens that are drawn, and Monsters that arrive."""

from collections import Counter

from engines.castle_panic import events
from engines.castle_panic.board import Ring
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.pieces import MonsterKind, Token
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.tokens import Plague
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.names import arcs, colored, health, place
from engines.castle_panic.words.telling import Telling, verb, word
from engines.core.english import article, counted, number, plural

_CAMPS = {
    "barracks": "It comes out of the Barracks.",
    "forward-camp": "The Forward Camp gives it a head start.",
}


@word.register
def _token(event: events.TokenDrawn, t: Telling) -> None:
    t.begin()
    token = t.box.tokens[event.token]
    t.cause = token.name
    t.did(f"the draw of the {token.name} token")
    monster = isinstance(token, MonsterKind)
    placed_at_once = monster and any(isinstance(t.near(ahead), events.Placed) for ahead in (1, 2))
    t.say(
        "" if placed_at_once else f"Token: {token.name}.",
        "" if placed_at_once else token.name,
        token.text,
        rule=_rule_of(token),
        story="" if monster else f"The {token.name} token is drawn.",
    )
    if not event.left:
        t.close("The Monster pile is now empty.")
    if isinstance(token, Plague) and not isinstance(t.near(1), events.Discarded | events.Instructed):
        t.say(f"Nobody has any {plural(token.role.capitalize())} to lose.", "Nobody has any.")


@word.register
def _no_tokens(_: events.NoTokens, t: Telling) -> None:
    t.begin()
    t.say("Thanks to Missing, no Monster tokens are drawn.", "")


@word.register
def _more_tokens(event: events.MoreTokens, t: Telling) -> None:
    drawn = getattr(t.near(-1), "token", "")
    if event.count and str(event.count) not in drawn:
        more = counted(event.count, "more token")
        t.say(f"It brings {more}.", more)


@word.register
def _placed(event: events.Placed, t: Telling) -> None:
    seen, kind = event.monster, t.box.monsters[event.monster.kind]
    if t.near(-1) is None:  # the Overlord chose its arc
        t.did(f"the choice of arc {seen.arc} for the new {kind.name}")
    strength = "" if kind.untouchable else f" with {health(seen.health)}"
    crew = f" and a crew of {counted(event.crew, 'Orc')}" if event.crew else ""
    new, where = f"{kind.name}{strength}{crew}", place(seen.space)
    t.say(  # "New Troll" is heard as "neutral", and "New Orc" as "New York"
        f"{article(new)} appears in {colored(seen.space)}.",
        f"{kind.name} appears in {f'arc {seen.arc}' if seen.ring is Ring.FOREST else where}.",
        t.remind(f"Put the {kind.name} in {where}."),
        rule=_rule_of(kind),
        story=f"{article(new)} enters {where}.",
        gist="" if kind.ordinary else f"{article(kind.name)} arrived in arc {seen.arc}.",
    )
    for camp in event.by:
        t.say(_CAMPS[camp], "")
    t.here = seen.space


@word.register
def _withdrawn(event: events.Withdrawn, t: Telling) -> None:
    imps, where = t.group(event.monsters), place(event.monsters[0].space)
    t.handle(
        f"The hit is redone, so take {imps} out of {where}.",
        f"The hit is redone, so {imps} {verb('leave', event.monsters)} {where}.",
    )


@word.register
def _returned(event: events.Returned, t: Telling) -> None:
    t.begin()
    if event.tokens:
        tokens, way = t.pieces(event.tokens), "from the discards back into the Monster pile"
        fact = f"{tokens} {verb('go', event.tokens)} {way}."
        t.say(f"Put {tokens} {way}." if t.box.real_tokens else fact, story=fact)


@word.register
def _summoned(event: wizards.Summoned, t: Telling) -> None:
    copies = max(Counter(event.arcs).values(), default=0)
    if not copies:
        t.say("No Imps are left to come.", "")
        return
    each = "each of " if len(set(event.arcs)) > 1 else ""
    imps = f"{t.pieces(['imp'] * copies)} with {health(t.box.monsters['imp'].health)}"
    where = f"the Forest of {each}{arcs(event.arcs)}"
    t.handle(
        f"Put {imps} in {where}.",
        f"{imps} {verb('enter', range(copies))} {where}.",
        rule="imp",
        gist=f"{counted(len(event.arcs), 'Imp')} arrived.",
    )
    t.here = None


@word.register
def _doubled(event: wizards.Doubled, t: Telling) -> None:
    t.begin()
    seen, name = event.monster, t.piece(event.monster.kind)
    if t.near(-1) is None:
        t.did(f"the choice of the {name} to replace the Doppelgänger")
    t.say(
        f"The {name} comes back with {health(seen.health)}, "
        f"in place of the Doppelgänger in {place(seen.space)}.",
        rule="doppelganger",
        gist=f"The Doppelgänger became {article(name)}.",
    )


@word.register
def _equalizing(event: engines.Equalizing, t: Telling) -> None:
    there = f"It counts {counted(event.monsters, 'Monster')} on the board"
    if event.monsters >= event.wanted:
        t.say(f"{there}, so nothing happens.", "Nothing happens.")
    else:
        t.say(f"{there}. Tokens are drawn until there are {number(event.wanted)}.", "")


@word.register
def _set_aside(event: engines.TokenSetAside, t: Telling) -> None:
    t.begin()
    name = t.piece(event.token)
    t.did(f"the draw of the {name} token")
    t.say(f"The Equalizer passes over the {name} token.", "")
    if t.box.real_tokens:
        t.instruct("Set that token aside.", f"Set the {name} token aside.")


@word.register
def _equalized(event: engines.Equalized, t: Telling) -> None:
    t.begin()
    t.say("The Equalizer is done.", "")
    if event.returned and t.box.real_tokens:
        tokens = "token" if len(event.returned) == 1 else counted(len(event.returned), "token")
        t.instruct(f"Put the {tokens} that you set aside back in the Monster pile.")


def _rule_of(token: Token[Play]) -> str:
    """A token with a power of its own is its own rule."""
    return "monster" if isinstance(token, MonsterKind) and token.ordinary else token.id
