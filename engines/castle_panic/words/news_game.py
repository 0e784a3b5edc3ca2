"""Set-up, turns and the end."""

from itertools import count, takewhile

from engines.castle_panic import events
from engines.castle_panic.engines_of_war.expansion import EnginesOfWar
from engines.castle_panic.options import events as optional
from engines.castle_panic.options.easier import LighterSiege
from engines.castle_panic.state import Phase
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.wizards_tower.expansion import WizardsTower
from engines.castle_panic.wizards_tower.variants import RandomMix
from engines.castle_panic.words import changes, sorting
from engines.castle_panic.words.names import arcs, health, towers_standing
from engines.castle_panic.words.telling import Telling, word
from engines.core.english import article, counted, listed, number, plural
from engines.core.line import Sound
from engines.core.placing import BOX
from engines.core.setup import SeatKind


@word.register
def _set_up(_: events.SetUp, t: Telling) -> None:
    box, engines = t.box, t.box.has(EnginesOfWar)
    players = t.who(*box.defenders)
    t.say(f"Defend the Castle, {players}!", rule="goal", story=f"The Castle is defended by {players}.")
    if engines and box.has(WizardsTower):
        _house_set_up(t)
    if box.real_tokens and box.has(RandomMix):  # even a regular must hear this
        left_out = sorting.token_heaps(box)[BOX]
        t.begin()
        t.instruct(f"This game's random mix leaves these in the box: {t.pieces(left_out.elements())}.")


def _house_set_up(t: Telling) -> None:
    if t.box.own_set_up:
        t.instruct("This game uses the set-up that was entered under Box values.")
        return
    t.instruct("No official set-up is known for both expansions together, so this is a house set-up.")
    if not t.box.has(LighterSiege):
        t.instruct("It is very hard. For an easier game, start again with the option Lighter Siege.")


@word.register
def _took_over(event: events.TookOver, t: Telling) -> None:
    for line in changes.recap(t, event.state):
        t.begin()
        t.say(line.text)
    if (
        event.state.turn.begun or event.state.turn.phase is not Phase.DRAW_UP
    ):  # else the turn announces itself
        t.begin()
        _announce(t, event.state.turn.seat)


def _announce(t: Telling, seat: int, sound: Sound | None = None) -> None:
    t.say(f"{t.who(seat)}'s turn.", sound=sound, rule="turn", story=f"It is {t.who(seat)}'s turn.")
    t.mark(opens_turn=seat)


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
    t.did("the placing of the starting Monsters")
    for kind, where in by_kind.items():
        name, strength = t.piece(kind), health(t.box.monsters[kind].health)
        who = f"{article(name) if len(where) == 1 else plural(name)} with {strength}"
        spaces = f"the Archer ring of {arcs(where)}"
        t.handle(f"Put {who} in {spaces}.", f"{spaces} starts with {who}.")


@word.register
def _dealing(event: events.Dealing, t: Telling) -> None:
    t.begin()
    if t.box.real_chance and len(t.box.defenders) > 1:
        t.did(f"the choice of {t.who(event.first)} to go first")
        t.say(f"{t.who(event.first)} goes first.", "")
    if t.box.real_cards:
        cards = listed(counted(many, f"{t.box.decks[deck].name} card") for deck, many in event.cards)
        but = " but the Overlord" * (len(t.box.defenders) < len(t.box.setup.seats))
        t.instruct(f"Deal each player{but} {cards}.")


@word.register
def _turn_began(event: events.TurnBegan, t: Telling) -> None:
    t.begin()
    kind = t.box.setup.seat(event.seat).kind
    _announce(t, event.seat, None if kind is SeatKind.COMPUTER else Sound.YOUR_TURN)
    if kind is SeatKind.TRUSTED and not event.full:
        t.instruct(f"Draw up to {counted(event.hand_size, 'card')}.", "")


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
        t.say(
            listed(
                f"{t.who(seat)} has {counted(event.scores[seat - 1], 'point')}" for seat in t.box.defenders
            )
        )
        title = "is the Master Slayer" if len(event.winners) == 1 else "share the title of Master Slayer"
        t.say(f"{t.who(*event.winners)} {title}.", rule="master-slayer")


@word.register
def _corrected(event: events.Corrected, t: Telling) -> None:
    t.begin()
    facts = changes.differences(t, event.before, event.after, handle=False)
    t.did("the correction")
    t.say(
        " ".join(["Corrected.", *facts]),
        story=" ".join(["The players correct the table.", *facts]),
        gist="The table was corrected.",
    )


@word.register
def _rolled(event: events.Rolled, t: Telling) -> None:
    if not isinstance(t.near(-1), events.TokenDrawn | optional.Charge):
        t.begin()
    face, name, new = number(event.face), t.piece(event.piece), event.purpose == "placement"
    if t.near(-1) is None:
        t.did(f"the roll of {face} for the {'new ' * new}{name}")
    shows = f"the die shows {face}."
    text = f"For the {name}, {shows}" if event.piece in t.box.monsters else shows
    arc_follows = new or event.purpose == "boulder"
    t.say("" if arc_follows else text, "", sound=Sound.DIE, full=text)


@word.register
def _wizards_tower(event: wizards.WizardsTowerPlaced, t: Telling) -> None:
    t.did(f"the choice of arc {event.arc} for the Wizard's Tower")
    t.handle(
        f"Stand the Wizard's Tower in arc {event.arc}, in place of the plain Tower.",
        f"The Wizard's Tower is the Tower of arc {event.arc}.",
        rule="wizard-deck",
    )


@word.register
def _redrawn(event: wizards.TokenRedrawn, t: Telling) -> None:
    name = t.piece(event.token)
    t.did(f"the draw of the {name} token")
    t.instruct(f"The {name} token cannot start the game. Mix it back into the Monster pile.")


@word.register
def _harbingers(event: wizards.HarbingersAdded, t: Telling) -> None:
    t.begin()
    if not t.box.real_tokens:
        return
    seat = t.box.monsters_seat
    all_wizards = all(t.box.tokens[token].box == "wizards-tower" for token in event.among)
    among = "the Wizard's Tower Harbingers" if all_wizards else "both expansions' Harbingers"
    if event.count == len(event.among) > 0:
        t.instruct(f"Now mix {t.pieces(event.among)} into the Monster pile, face down.")
    elif seat and not t.box.is_computer(seat):
        t.instruct(f"Overlord, secretly choose {number(event.count)} of {among} for the Monster pile.")
    elif event.count:
        t.instruct(f"Now mix {number(event.count)} of {among} into the Monster pile, unseen.")
    if 0 < event.count < len(event.among):
        t.instruct("Put the other Harbingers back in the box, face down.")
    if event.later:
        t.begin()
        t.instruct(sorting.mix_in(t, event.later))


@word.register
def _harbinger_chosen(event: wizards.HarbingerChosen, t: Telling) -> None:
    t.say(f"The {t.piece(event.token)} goes in the pile.", rule="overlord")


@word.register
def _hands_grew(event: wizards.HandsGrew, t: Telling) -> None:
    t.begin()
    cards = counted(event.hand_size, "card")
    t.say(
        f"Death Benefit: a full hand is now {cards}.",
        rule="death-benefit",
        gist=f"A full hand grew to {cards}.",
    )


@word.register
def _tar_caught(_: wizards.TarCaught, t: Telling) -> None:
    t.say("The Tar catches fire.", rule="flaming-tar")


@word.register
def _too_quiet(_: wizards.TooQuiet, t: Telling) -> None:
    t.begin()
    t.say("The board is clear. It is too quiet.", rule="too-quiet")


@word.register
def _fire_grew(event: wizards.FireGrew, t: Telling) -> None:
    t.begin()
    t.cause = "the fire"
    t.say(f"The new Monster fans the fire in arc {event.arc}.", rule="growing-fire")


@word.register
def _home(event: optional.HomeChosen, t: Telling) -> None:
    owner = f"{t.who(event.seat)}'s home" if event.seat else "the King's Tower"
    t.did(f"the choice of arc {event.arc} for {owner}")
    t.say(f"The Tower in arc {event.arc} is {owner}.", rule="my-home")


@word.register
def _home_lost(event: optional.HomeLost, t: Telling) -> None:
    t.begin()
    t.say(f"That was {t.who(event.seat)}'s home.", rule="my-home")
    if event.out:
        t.say(f"No Tower is spare, so {t.who(event.seat)} is out.", gist=f"{t.who(event.seat)} went out.")


@word.register
def _kings_tower(event: optional.KingsTowerFell, t: Telling) -> None:
    t.begin()
    cards = counted(event.hand_size, "card")
    t.say(f"That was the King's Tower. A full hand is now {cards}.", gist=f"A full hand shrank to {cards}.")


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
    t.say("Final Charge!", story="The Monsters make a Final Charge.")


@word.register
def _token_held(event: optional.TokenHeld, t: Telling) -> None:
    t.say(f"You hold the {t.piece(event.token)} token.", rule="overlord")


@word.register
def _refills(event: optional.OverlordRefills, t: Telling) -> None:
    t.begin()
    t.instruct(f"Overlord, draw up to {counted(event.size, 'token')}.", rule="overlord")


@word.register
def _traded_in(_: optional.TradedIn, t: Telling) -> None:
    t.did("the Overlord's trade of a token")
    t.say("The Overlord trades in a token, which goes back in the pile.")
