"""The base game, as the first of a game's boxes."""

from types import MappingProxyType

from engines.castle_panic.box import Box, Expansion
from engines.castle_panic.rules import cards, exchanges, hits, horde, setting_up, showing, tokens
from engines.castle_panic.rules.play import Play
from engines.core.box import BoxFile


class CastlePanic(Expansion[Play]):
    file = BoxFile("engines.castle_panic")
    verbs = (exchanges.Discard(), exchanges.Trade(), showing.ShowHand())
    rules = MappingProxyType(
        {
            "hit": hits.HitCard,
            "modifier": hits.Modifier,
            "masonry": cards.Masonry,
            "barbarian": cards.Barbarian,
            "tar": cards.Tar,
            "drive-back": cards.DriveHimBack,
            "fortify": cards.FortifyWall,
            "missing": cards.Missing,
            "draw-cards": cards.DrawCards,
            "scavenge": cards.Scavenge,
            "monster": tokens.BasicMonster,
            "goblin-king": tokens.GoblinKing,
            "orc-warlord": tokens.OrcWarlord,
            "troll-mage": tokens.TrollMage,
            "healer": tokens.Healer,
            "boulder": tokens.Boulder,
            "march": tokens.March,
            "plague": tokens.Plague,
            "all-discard": tokens.AllDiscard,
            "draw-tokens": tokens.DrawTokens,
        }
    )

    def adjust(self, box: Box[Play]) -> None:
        box.horde = horde.BlindHorde()
        box.chores[setting_up.MUSTER] = setting_up.arrange
