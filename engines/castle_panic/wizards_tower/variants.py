"""The expansion's own optional rules."""

from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from engines.castle_panic.board import ARCS
from engines.castle_panic.box import Addon, Box
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.entries import Entry, choice, switch
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Tower, Wall
from engines.castle_panic.state import DEATH_BENEFIT, Monster, Phase
from engines.castle_panic.wizards_tower import events
from engines.castle_panic.wizards_tower.monsters import summon_imps
from engines.core.chance import Chance
from engines.core.prompt import ask, named

_BASE_BOX = "castle-panic"


class DeathBenefit(Addon[Play]):
    async def tower_fell(self, play: Play, arc: int) -> None:
        if arc == play.state.wizards_tower and DEATH_BENEFIT not in play.state.happened:
            play.state.happened.append(DEATH_BENEFIT)
            play.tell(events.HandsGrew(play.hand_size))


class FlamingTar(Addon[Play]):
    def tar_caught(self, play: Play, monster: Monster) -> None:
        play.tell(events.TarCaught())
        damage.ignite(play, monster)


class CavalryHobble(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        text = "Outside the Castle it moves two spaces at a time, but only one while it is wounded."
        box.alter("goblin-cavalry", hobbles=True, text=text)


def _remove_instead(box: Box[Play], boxes: list[str], removed: Counter[str]) -> None:
    """In place of what set-up takes out of these boxes."""
    box.removed = removed + Counter({t: n for t, n in box.removed.items() if box.tokens[t].box not in boxes})


class MonsterShortage(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        _remove_instead(box, box.numbers["starting_boxes"], Counter(box.numbers["monster_shortage"]))
        box.harbingers = 2


class TooQuiet(Addon[Play]):
    async def settle(self, play: Play) -> None:
        cleared = play.deaths and all(play.stays(monster) for monster in play.state.monsters)
        if cleared and (play.state.pile or play.state.set_aside):  # otherwise the game is won
            play.tell(events.TooQuiet())
            summon_imps(play, ARCS)


class BulkUp(Addon[Play]):
    def __init__(self, harbingers: str) -> None:
        self.harbingers = int(harbingers)

    def adjust(self, box: Box[Play]) -> None:
        box.harbingers = self.harbingers


class GrowingFire(Addon[Play]):
    async def monster_placed(self, play: Play, arc: int) -> None:
        burning = [each for each in (Wall(arc), Tower(arc)) if each.id in play.state.flames]
        if burning and play.turn.phase is Phase.DRAW_MONSTERS:
            play.tell(events.FireGrew(arc))
            for structure in burning:
                await structure.ignite(play)


class NecromancerRandomizer(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        text = box.monsters["necromancer"].text.replace("slain Monsters", "discarded tokens of any kind")
        box.alter("necromancer", raises_any=True, text=text)


class RandomMix(Addon[Play]):
    """The seed picks the tokens, so that the table knows the pile. Any crews are among them."""

    def adjust(self, box: Box[Play]) -> None:
        base = Counter({token.id: token.count for token in box.tokens.values() if token.box == _BASE_BOX})
        shuffled = Chance(box.setup, {}).shuffled("random-mix", (base - box.crews).elements())
        picked = Counter(shuffled[: box.numbers["random_mix"] - box.crews.total()])
        _remove_instead(box, [_BASE_BOX], picked + box.crews)


class OverlordOfBosses(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        box.monsters_seat = len(box.setup.seats)
        if not box.real_tokens:  # real ones are picked by hand, and the table learns each as it is drawn
            box.chores["harbingers"] = partial(self._choose, box.monsters_seat, box.chores["harbingers"])

    async def _choose(self, seat: int, add_them: Callable[[Play], Awaitable[None]], play: Play) -> None:
        overlord, left = play.state.overlord, [each for each in play.box.blind if each in play.state.pile]
        assert overlord is not None
        while len(left) > play.box.absent > 0:
            token = await ask(Kind.OVERLORD, seat, named(left), about="harbingers", private=True, waits=True)
            left.remove(token)
            overlord.harbingers += (token,)
            play.tell(events.HarbingerChosen(token, audience=(seat,)))
        await add_them(play)


ENTRIES: dict[str, Entry] = {
    DEATH_BENEFIT: switch(
        "Death Benefit", "Easier. Once the Wizard's Tower falls, hands are one card larger.", DeathBenefit
    ),
    "flaming-tar": switch(
        "Flaming Tar", "Easier. A Monster that is both tarred and burning gains a flame.", FlamingTar
    ),
    "cavalry-hobble": switch(
        "Goblin Cavalry Hobble", "Easier. Wounded Goblin Cavalry moves only one space.", CavalryHobble
    ),
    "monster-shortage": switch(
        "Monster Shortage", "Easier and shorter. Fewer Monsters come, and fewer Mega Bosses.", MonsterShortage
    ),
    "too-quiet": switch(
        "Too Quiet", "Harder. Clearing the board brings an Imp into every arc of the Forest.", TooQuiet
    ),
    "bulk-up": choice(
        "Mega Boss Bulk Up",
        "Harder. More than three Harbingers go in the pile.",
        {"4": "four Harbingers", "5": "five Harbingers", "6": "six Harbingers"},
        BulkUp,
    ),
    "growing-fire": switch(
        "Growing Fire",
        "Harder. A new Monster adds a flame to each burning structure in its arc.",
        GrowingFire,
    ),
    "necromancer-randomizer": switch(
        "Necromancer Randomizer", "The Necromancer can bring back any kind of token.", NecromancerRandomizer
    ),
    "random-mix": switch(
        "Random Monster Mix", "The base game's tokens that are left out are picked at random.", RandomMix
    ),
    "overlord-of-bosses": switch(
        "Overlord of the Mega Bosses",
        "The Overlord picks the Mega Bosses, rolls for the Monsters, and chooses for the Doppelgänger.",
        OverlordOfBosses,
    ),
}
