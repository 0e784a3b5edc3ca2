"""The Wizard's Tower, as a box."""

from collections import Counter
from types import MappingProxyType

from engines.castle_panic.board import ARCS
from engines.castle_panic.box import Box, Expansion
from engines.castle_panic.events import Mustered
from engines.castle_panic.prompts import Kind, Revealing
from engines.castle_panic.rules import drawing, horde, setting_up
from engines.castle_panic.rules.cards import Lasting
from engines.castle_panic.rules.hits import Modifier
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.tokens import BasicMonster, Boulder, Harbinger
from engines.castle_panic.state import Monster, State
from engines.castle_panic.wizards_tower import blessings, castle_cards, monsters, spells
from engines.castle_panic.wizards_tower.events import (
    HarbingersAdded,
    TokenRedrawn,
    WizardDeck,
    WizardsTowerPlaced,
)
from engines.core.box import BoxFile


class WizardsTower(Expansion[Play]):
    file = BoxFile("engines.castle_panic.wizards_tower")
    verbs = (castle_cards.Douse(),)
    rules = MappingProxyType(
        {
            "berserk": Lasting,
            "modifier": Modifier,
            "flaming": castle_cards.Flaming,
            "knock-back": castle_cards.KnockBack,
            "never-lose-hope": castle_cards.NeverLoseHope,
            "reinforce": castle_cards.Reinforce,
            "stand-together": castle_cards.StandTogether,
            "spell": spells.Spell,
            "hypnotize": spells.Hypnotize,
            "teleport": spells.Teleport,
            "quake": spells.WizardQuake,
            "wind": spells.ExtinguishingWind,
            "ice": spells.RainOfIce,
            "assembly": blessings.ArcaneAssembly,
            "manufacturing": blessings.MysticalManufacturing,
            "blessing": blessings.ThalgarsBlessing,
            "oracle": blessings.EyeOfTheOracle,
            "monster": BasicMonster,
            "conjurer": monsters.Conjurer,
            "doppelganger": monsters.Doppelganger,
            "cavalry": monsters.Cavalry,
            "phoenix": monsters.Phoenix,
            "basilisk": monsters.Basilisk,
            "chimera": monsters.Chimera,
            "dragon": monsters.Dragon,
            "hydra": monsters.Hydra,
            "necromancer": monsters.Necromancer,
            "warlock": monsters.Warlock,
            "imp-per-tower": monsters.ImpPerTower,
            "boulder": Boulder,
            "harbinger": Harbinger,
        }
    )

    def adjust(self, box: Box[Play]) -> None:
        box.chores |= {setting_up.MUSTER: _draw_starting_monsters, "wizards-tower": _place_tower}
        box.chores["harbingers"] = _add_harbingers

    def furnish(self, box: Box[Play], state: State) -> None:
        state.wizards_tower = ARCS[0]

    def closes(self, state: State, deck: str) -> bool:
        return deck == "wizard" and state.wizards_tower not in state.towers

    def holds(self, play: Play, monster: Monster) -> bool:
        return "rain-of-ice" in play.state.turn.used and not play.kind(monster).spell_proof

    def hit_played(self, play: Play) -> None:
        if "berserk" in play.turn.used and play.seat == play.turn.seat:
            drawing.owe(play, [play.seat], 1, ("castle",))

    async def tower_fell(self, play: Play, arc: int) -> None:
        if arc == play.state.wizards_tower:
            play.tell(WizardDeck(open=False))

    async def settle(self, play: Play) -> None:
        if not play.deaths:
            return
        for monster in list(play.state.monsters):
            if isinstance(kind := play.kind(monster), monsters.Doppelganger):
                await kind.replace(play, monster)
        for death in play.deaths:
            if isinstance(kind := play.box.monsters[death.kind], monsters.Necromancer):
                kind.avenge(play, death)


async def _place_tower(play: Play) -> None:
    chosen = await play.pick_arc(Kind.TOWER, ARCS, "wizards-tower") if play.box.real_chance else None
    play.state.wizards_tower = chosen or await play.roll("wizards-tower", "wizards-tower")
    play.tell(WizardsTowerPlaced(play.state.wizards_tower))


async def _draw_starting_monsters(play: Play) -> None:
    """The Harbingers, and any later box's tokens, join the pile only afterwards."""
    box, real = play.box, play.box.real_tokens
    early = [
        token.id
        for token in box.tokens.values()
        if token.box in box.numbers["starting_boxes"] and not token.blind
    ]
    plain = setting_up.plain_monsters(box)
    if box.starters:
        await setting_up.arrange(play)
    for arc in ARCS[len(box.starters) :]:
        while True:
            heap = {
                each: n for each, n in play.state.pile.items() if each in early and (real or each in plain)
            }
            token = await horde.blind_draw(play, heap, Revealing(0, arc))
            if token in plain:
                break
            play.recycle(token)
            play.tell(TokenRedrawn(token))
        play.tell(Mustered((setting_up.start_in(play, token, arc),)))


async def _add_harbingers(play: Play) -> None:
    box, heap = play.box, play.state.pile
    among = tuple(token for token in box.blind if token in heap)
    later = (
        token
        for token in Counter(heap).elements()
        if token not in among and box.tokens[token].box not in box.numbers["starting_boxes"]
    )
    play.tell(HarbingersAdded(len(among) - box.absent, among, tuple(later)))
