"""Set-up, turns and the end."""

from itertools import count, takewhile

from engines.castle_panic import events
from engines.castle_panic.engines_of_war.expansion import EnginesOfWar
from engines.castle_panic.options import events as optional
from engines.castle_panic.options.harder import UnderConstruction
from engines.castle_panic.state import Phase
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.wizards_tower.expansion import WizardsTower
from engines.castle_panic.words import changes, sorting
from engines.castle_panic.words.names import arcs, towers_standing
from engines.castle_panic.words.telling import Telling, word
from engines.core.english import counted, listed, number, plural
from engines.core.line import Sound
from engines.core.setup import SeatKind


@word.register
def _set_up(_: events.SetUp, t: Telling) -> None:
    box, engines = t.box, t.box.has(EnginesOfWar)
    t.say(f"Defend the Castle, {t.who(*box.defenders)}!", rule="goal")
    if engines and box.has(WizardsTower):
        t.say("No official set-up is known for both expansions together, so this is a house set-up.")
    if not t.box.real_board:
        return
    t.begin()
    walls = "and no Walls" if box.has(UnderConstruction) else "and six Walls"
    t.say(
        f"Stand up six Towers {walls}.",
        more="Arcs 1 and 2 are red, 3 and 4 green, 5 and 6 blue.",
        rule="board",
    )
    for advice in sorting.advice(t):
        t.begin()
        t.say(advice)


@word.register
def _took_over(event: events.TookOver, t: Telling) -> None:
    for line in changes.recap(t, event.state):
        t.begin()
        t.say(line.text)
    if (
        event.state.turn.begun or event.state.turn.phase is not Phase.DRAW_UP
    ):  # else the turn announces itself
        t.begin()
        t.say(f"{t.who(event.state.turn.seat)}'s turn.")


@word.register
def _mustered(_: events.Mustered, t: Telling) -> None:
    if isinstance(t.near(-1), events.Mustered):  # a run of them is told as one
        return
    if not isinstance(t.near(-1), events.Rolled):
        t.begin()
    by_kind: dict[str, list[int]] = {}
    run = takewhile(lambda each: isinstance(each, events.Mustered), map(t.near, count()))
    for seen in (seen for each in run for seen in each.monsters):
        by_kind.setdefault(seen.kind, []).append(seen.arc)
    names = {
        kind: t.pieces([kind]) if len(where) == 1 else plural(t.piece(kind))
        for kind, where in by_kind.items()
    }
    groups = "; ".join(f"{names[kind]} in {arcs(where)}" for kind, where in by_kind.items())
    t.say(f"In the Archer ring{', put' if t.box.real_board else ':'} {groups}.")


@word.register
def _dealing(event: events.Dealing, t: Telling) -> None:
    if t.box.real_cards:
        t.begin()
        cards = listed(counted(many, f"{t.box.decks[deck].name} card") for deck, many in event.cards)
        t.say(f"Deal each player {cards}.")


@word.register
def _turn_began(event: events.TurnBegan, t: Telling) -> None:
    t.begin()
    kind = t.box.setup.seat(event.seat).kind
    t.say(
        f"{t.who(event.seat)}'s turn.",
        sound=None if kind is SeatKind.COMPUTER else Sound.YOUR_TURN,
        rule="turn",
    )
    if kind is SeatKind.TRUSTED and not event.full:
        t.say(f"Draw up to {number(event.hand_size)}.", "")


@word.register
def _game_ended(event: events.GameEnded, t: Telling) -> None:
    t.begin()
    after = f"after {counted(event.turns, 'turn')}"
    if event.won:
        t.say(f"Victory! The Monsters are beaten {after}. {towers_standing(event.towers)}", rule="goal")
    else:
        cause = "Every player has lost their home" if event.towers else "The last Tower has fallen"
        winner = f"{t.who(*event.winners)}, the Overlord, wins" if event.winners else "The Monsters win"
        t.say(f"{cause}. {winner} {after}.", sound=Sound.FALL, rule="goal")
    if event.scores:
        t.say(", ".join(f"{t.who(seat)} {event.scores[seat - 1]}" for seat in t.box.defenders))
        title = "is the Master Slayer" if len(event.winners) == 1 else "share the title of Master Slayer"
        t.say(f"{t.who(*event.winners)} {title}.", rule="master-slayer")


@word.register
def _corrected(event: events.Corrected, t: Telling) -> None:
    t.begin()
    facts = changes.differences(t, event.before, event.after, handle=False)
    t.say(" ".join(["Corrected.", *facts]))


@word.register
def _rolled(event: events.Rolled, t: Telling) -> None:
    before, after = t.near(-1), t.near(1)
    if not isinstance(before, events.TokenDrawn | optional.Charge):
        t.begin()
    mover = (
        f" for the {t.piece(after.monster.kind)}"
        if isinstance(after, events.Shifted | wizards.Stayed)
        else ""
    )
    in_place = (
        isinstance(before, events.TokenDrawn)
        and isinstance(after, events.Placed)
        and after.drawn
        and not after.by
    )
    full = f"Rolled {event.face}{mover}."
    in_place = in_place or isinstance(after, events.Launched)
    t.say("" if in_place else f"Rolled {event.face}.", "", sound=Sound.DIE, full=full)


@word.register
def _wizards_tower(event: wizards.WizardsTowerPlaced, t: Telling) -> None:
    t.say(f"The Wizard's Tower is the Tower of arc {event.arc}.", rule="wizard-deck")


@word.register
def _redrawn(event: wizards.TokenRedrawn, t: Telling) -> None:
    t.say(f"{t.piece(event.token)} cannot start the game. Put it back.")


@word.register
def _harbingers(event: wizards.HarbingersAdded, t: Telling) -> None:
    t.begin()
    if t.box.real_tokens:
        later = ", and the Engines of War tokens" if t.box.has(EnginesOfWar) else ""
        t.say(f"Now add {number(event.count)} of the Wizard's Tower Harbingers to the pile, unseen{later}.")


@word.register
def _home(event: optional.HomeChosen, t: Telling) -> None:
    owner = f"{t.who(event.seat)}'s home" if event.seat else "the King's Tower"
    t.say(f"The Tower in arc {event.arc} is {owner}.", rule="my-home")


@word.register
def _home_lost(event: optional.HomeLost, t: Telling) -> None:
    t.begin()
    t.say(f"That was {t.who(event.seat)}'s home.", rule="my-home")
    if event.out:
        t.say(f"No Tower is spare, so {t.who(event.seat)} is out.")


@word.register
def _kings_tower(event: optional.KingsTowerFell, t: Telling) -> None:
    t.begin()
    t.say(f"That was the King's Tower. A full hand is now {counted(event.hand_size, 'card')}.")


@word.register
def _second_wave(event: optional.SecondWave, t: Telling) -> None:
    t.begin()
    if event.begins:
        t.say("Not over yet! The Monster discards stand in for the empty pile, for this turn.")
    else:
        t.say("The Monster pile is empty for good.")


@word.register
def _charge(_: optional.Charge, t: Telling) -> None:
    t.begin()
    t.say("Final Charge!")


@word.register
def _token_held(event: optional.TokenHeld, t: Telling) -> None:
    t.say(f"You hold {t.piece(event.token)}.", rule="overlord")


@word.register
def _refills(event: optional.OverlordRefills, t: Telling) -> None:
    t.begin()
    t.say(f"Overlord, draw up to {counted(event.size, 'token')}.", rule="overlord")


@word.register
def _traded_in(_: optional.TradedIn, t: Telling) -> None:
    t.say("The Overlord trades in a token, which goes back in the pile.")
