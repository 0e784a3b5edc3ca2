"""The news of what a player does: plays, shots, defenses and discards."""

from dataclasses import dataclass, replace

from engines.core.english import counted
from engines.core.line import Line, Sound
from engines.kastles import events
from engines.kastles.box import Option
from engines.kastles.cards import Kind
from engines.kastles.state import Deed
from engines.kastles.words.names import Names, walls


@dataclass(frozen=True)
class _Wording:
    """Patterns with {who}, {other}, {walls} (with their owner), and {wall} (without)."""

    text: str
    deed: str
    """It follows the player's name: "Ann's"."""
    gist: str
    chore: str
    rule: str
    matters_to_all: bool = False

    def line(self, names: Names, seat: int, other: int, **places: str) -> Line:
        words = {"who": names.who(seat), "other": names.who(other), **places}
        return replace(
            names.news(self.text.format(**words), self.chore.format(**words), rule=self.rule),
            deed=f"{names.whose(seat)} {self.deed.format(**words)}",
            gist=self.gist.format(**words),
            concerns=() if self.matters_to_all or not self.gist else (other,),
        )


_PLAYS = {
    Deed.PLANT: _Wording(
        "{who} lays Gunpowder on {walls}.",
        "Gunpowder on {walls}",
        "{who} laid Gunpowder on {walls}.",
        "",
        "gunpowder",
    ),
    Deed.IGNITE: _Wording(
        "{who} shoots a Flaming Arrow at the Gunpowder on {walls}.",
        "Flaming Arrow at {walls}",
        "",
        "",
        "flaming-arrow",
    ),
    Deed.BURN_BOAT: _Wording(
        "{who} shoots two Flaming Arrows at {other}'s Boat.",
        "Flaming Arrows at {other}'s Boat",
        "",
        "",
        "boat",
    ),
    Deed.HUNT: _Wording(
        "{who}'s Jacko chases the Saboteur off {wall}.",
        "Jacko against the Saboteur on {wall}",
        "{who}'s Jacko chased the Saboteur off {wall}.",
        "Discard the Jacko and the Saboteur.",
        "jacko",
        matters_to_all=True,
    ),
    Deed.REBUILD: _Wording(
        "{who}'s Jacko starts to rebuild {wall}.",
        "Jacko in the gap at {wall}",
        "{who}'s Jacko started to rebuild {wall}.",
        "Lay the Jacko face up in that gap.",
        "rebuild",
        matters_to_all=True,
    ),
    Deed.FILL_MOAT: _Wording(
        "{who} plays two Jackos, and fills in {other}'s Moat.",
        "filling of {other}'s Moat",
        "{who} filled in {other}'s Moat.",
        "Discard both Jackos and the Moat.",
        "moat",
        matters_to_all=True,
    ),
    Deed.SABOTAGE: _Wording(
        "{who} lays a Saboteur on {walls}.",
        "Saboteur on {walls}",
        "{who} laid a Saboteur on {walls}.",
        "",
        "saboteur",
    ),
    Deed.DOUSE: _Wording(
        "{who}'s Water washes the Gunpowder off {wall}.",
        "Water on the Gunpowder at {wall}",
        "{who} washed the Gunpowder off {wall}.",
        "Discard the Water and the Gunpowder.",
        "water",
        matters_to_all=True,
    ),
    Deed.SET_CATAPULT: _Wording(
        "{who} sets up a Catapult.",
        "new Catapult",
        "{who} set up a Catapult.",
        "Lay it beside {who}'s kastle.",
        "catapult",
        matters_to_all=True,
    ),
    Deed.STEAL_CATAPULT: _Wording(
        "{who} plays two Thieves, and steals a Catapult from {other}.",
        "theft of a Catapult from {other}",
        "{who} stole a Catapult from {other}.",
        "Move it to {who}'s kastle, and discard the Thieves.",
        "thieves",
        matters_to_all=True,
    ),
    Deed.STEAL_BOAT: _Wording(
        "{who} plays two Thieves, and steals {other}'s Boat.",
        "theft of {other}'s Boat",
        "{who} stole {other}'s Boat.",
        "Move it to {who}'s kastle, and discard the Thieves.",
        "thieves",
        matters_to_all=True,
    ),
    Deed.SNATCH: _Wording(
        "{who} plays three Thieves, and snatches a card from {other}'s hand.",
        "theft of a card from {other}'s hand",
        "{who} snatched a card from {other}'s hand.",
        "Discard the Thieves. {pick}",
        "snatch-n-grab",
    ),
    Deed.SPY: _Wording(
        "{who}'s Spy takes the place of {walls}.",
        "Spy at {walls}",
        "{who} swapped a Spy for {walls}.",
        "{who} takes that wall's card, and lays the Spy there face down.",
        "spy",
    ),
    Deed.MELT: _Wording(
        "{who} plays two Crucibles, and destroys a Catapult of {other}'s.",
        "Crucibles against {other}'s Catapult",
        "{who} destroyed a Catapult of {other}'s.",
        "Discard both Crucibles and the Catapult.",
        "crucible",
        matters_to_all=True,
    ),
    Deed.DIG_MOAT: _Wording(
        "{who} digs a Moat.",
        "new Moat",
        "{who} dug a Moat.",
        "Lay it in front of {who}'s kastle.",
        "moat",
        matters_to_all=True,
    ),
    Deed.LAUNCH_BOAT: _Wording(
        "{who} launches a Boat.",
        "new Boat",
        "{who} launched a Boat.",
        "Lay it beside {who}'s kastle.",
        "boat",
        matters_to_all=True,
    ),
    Deed.DRAGON: _Wording("{who} sends the Dragon at {walls}!", "Dragon attack on {walls}", "", "", "dragon"),
    Deed.SEEK_DRAGON: _Wording(
        "{who}'s Wizard calls for the Dragon from {other}'s hand.",
        "call for the Dragon from {other}",
        "",
        "Discard the Wizard.",
        "wizard",
    ),
}
_DEFENSES = {
    (Deed.STRIKE, Kind.CRUCIBLE): _Wording(
        "{who}'s Crucible throws {other}'s boulders back!",
        "Crucible against {other}'s shot",
        "",
        "Discard the Crucible.",
        "crucible",
    ),
    (Deed.IGNITE, Kind.WATER): _Wording(
        "{who}'s Water puts out {other}'s Flaming Arrow, and {wall} stands.",
        "Water against {other}'s Flaming Arrow",
        "{who}'s Water saved {wall} from {other}'s Flaming Arrow.",
        "Discard the Water, the Arrow and the Gunpowder.",
        "water",
        matters_to_all=True,
    ),
    (Deed.BURN_BOAT, Kind.WATER): _Wording(
        "{who}'s Water saves the Boat from {other}'s Flaming Arrows.",
        "Water against {other}'s Flaming Arrows",
        "",
        "Discard the Water and both Arrows.",
        "water",
    ),
    (Deed.DRAGON, Kind.WIZARD): _Wording(
        "{who}'s Wizard turns {other}'s Dragon away, and {who} takes it!",
        "Wizard against {other}'s Dragon",
        "{who}'s Wizard stopped the Dragon, and {who} took it.",
        "The Dragon goes into {who}'s hand. Discard the Wizard.",
        "wizard",
        matters_to_all=True,
    ),
    (Deed.DRAGON, Kind.WATER): _Wording(
        "{who} plays two Waters, and smokes out {other}'s Dragon!",
        "Waters against {other}'s Dragon",
        "{who} smoked out {other}'s Dragon.",
        "Discard both Waters and the Dragon.",
        "smoking-dragon",
        matters_to_all=True,
    ),
    (Deed.SABOTAGE, Kind.JACKO): _Wording(
        "{who}'s Jacko chases {other}'s Saboteur off {wall} at once.",
        "Jacko against {other}'s Saboteur",
        "{who}'s Jacko chased the Saboteur off {wall}.",
        "Discard the Jacko and the Saboteur.",
        "defense",
        matters_to_all=True,
    ),
}


def played(event: events.Played, names: Names) -> Line:
    wall = walls(event.walls)
    whose = "their own" if event.target == event.seat else names.whose(event.target)
    pick = "The table picks which card is handed over."
    if names.box.is_trusted(event.target):
        pick = f"{names.who(event.seat)} takes the card without looking."
    line = _PLAYS[event.deed].line(
        names, event.seat, event.target, walls=f"{whose} {wall}", wall=wall, pick=pick
    )
    attacks = event.deed in (Deed.IGNITE, Deed.BURN_BOAT, Deed.DRAGON)
    line = replace(line, sound=Sound.DAMAGE if attacks else None)
    if not event.others:
        return line
    thing = "Moat" if event.deed in (Deed.DIG_MOAT, Deed.FILL_MOAT) else "Boat"
    if event.target == event.seat:
        return also(line, f"{names.who(event.seat)} now has {counted(event.others + 1, thing)}.")
    return also(line, f"{names.who(event.target)} still has {counted(event.others, thing)}.")


def also(line: Line, fact: str) -> Line:
    """The line with one more fact, at every verbosity and in the journal."""
    brief, story = (each and f"{each} {fact}" for each in (line.brief, line.story))
    return replace(line, text=f"{line.text} {fact}", brief=brief, story=story)


def fired(event: events.Fired, names: Names) -> Line:
    box, aim = names.box, names.walls_of(event.target, event.walls)
    catapults = "a Catapult" if event.catapults == 1 else counted(event.catapults, "Catapult")
    text, ammo = f"{names.who(event.seat)} fires {catapults} at {aim}", names.several(event.ammo)
    rule = "catapult" if len(event.walls) == 1 else "strikes" if event.catapults > 1 else "big-whack"
    line = names.news(
        f"{text}, with {ammo} as ammo.", "Discard the ammo.", brief=f"{text}.", sound=Sound.DAMAGE, rule=rule
    )
    values = " plus ".join(str(box.cards[card].boulders) for card in event.ammo)
    return replace(
        line,
        more=f"{values} makes {box.boulders(event.ammo)} boulders.",
        deed=f"{names.whose(event.seat)} Catapult shot at {aim}",
    )


def defended(event: events.Defended, names: Names) -> Line:
    wording = _DEFENSES[event.against, event.kind]
    line = wording.line(names, event.seat, event.attacker, wall=walls(event.walls))
    curves = event.kind is Kind.CRUCIBLE and Option.CURVE_BALL in names.box.options
    return replace(line, rule=Option.CURVE_BALL.value) if curves else line


def undefended(event: events.Undefended, names: Names) -> Line:
    """The same words whether or not the seat could have."""
    deed = f"{names.whose(event.seat)} choice not to defend"
    return Line(f"{names.who(event.seat)} does not defend.", brief="", rule="defense", deed=deed)


def exchanged(event: events.Exchanged, names: Names) -> Line:
    who, cards = names.who(event.seat), names.several(event.cards)
    what = "a whole hand" if event.whole_hand else cards or "a card"
    story = f"{who} spends the turn to discard {what}" + (
        f": {cards}." if event.whole_hand and cards else "."
    )
    line = Line(
        story,
        brief=f"{who} discards {what}.",
        rule="exchange",
        story=story,
        deed=f"{names.whose(event.seat)} discard of {what}",
    )
    if event.cards:
        return line
    return replace(
        line, text=f"{who}, discard {'your whole hand' if event.whole_hand else 'one card'}.", brief=None
    )
