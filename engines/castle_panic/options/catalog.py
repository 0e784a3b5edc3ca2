"""The base game's options, and the addons that a setup's choices call for."""

from collections.abc import Mapping

from engines.castle_panic.box import Addon
from engines.castle_panic.options import easier, harder, homes, overlord
from engines.castle_panic.rules.entries import OFF, Entry, choice, switch
from engines.castle_panic.rules.play import Play
from engines.core.errors import InvalidError
from engines.core.setup import Setup

ENTRIES: dict[str, Entry] = {
    "master-slayer": switch(
        "Master Slayer",
        "Players keep what they slay. If the Castle stands, the best score wins.",
        easier.MasterSlayer,
    ),
    "easier-battles": switch(
        "Easier Battles", "Easier. Eleven nasty tokens are left out.", easier.EasierBattles
    ),
    "all-for-one": switch(
        "All for One",
        "Easier. An Archer, a Knight and a Swordsman of one color slay a Monster.",
        easier.AllForOne,
    ),
    "heroic-powers": switch(
        "Heroic Powers", "Easier. Heroes also reach the Castle ring.", easier.HeroicPowers
    ),
    "desperate-times": switch(
        "Desperate Times",
        "Easier. Swap your whole hand, in place of trading and playing.",
        easier.DesperateTimes,
    ),
    "my-home": switch(
        "My Home Is My Castle", "Harder. Each player has a Tower, and is out without one.", homes.MyHome
    ),
    "kings-tower": switch(
        "The King's Tower", "Harder. If it falls, every hand is one card smaller for good.", homes.KingsTower
    ),
    "dwindling-resources": switch(
        "Dwindling Resources",
        "Harder. Each reshuffle removes a Brick and a Mortar.",
        harder.DwindlingResources,
    ),
    "under-construction": choice(
        "Under Construction",
        "Harder. The Walls are not all up at the start.",
        {
            "no-walls": "no Walls",
            "random-walls": "random Walls",
            "player-walls": "one Wall in each player's hand",
        },
        harder.UnderConstruction,
    ),
    "rough-start": switch(
        "Rough Start", "Harder. Three Orcs and three Trolls start in rolled arcs.", harder.RoughStart
    ),
    "friends-close": switch(
        "Friends Close, Enemies Closer",
        "Harder. Hands are hidden, but you may talk about them.",
        harder.FriendsClose,
    ),
    "not-over-yet": switch(
        "Not Over Yet", "Harder. Once, an empty pile is made up from the discards.", harder.NotOverYet
    ),
    "monster-recycling": switch(
        "Monster Recycling Program",
        "Much harder. Monsters killed by a Boulder, Wall or Tower go back in the pile.",
        harder.MonsterRecycling,
    ),
    "charging-horde": choice(
        "The Charging Horde",
        "Much harder. Three tokens are drawn each turn.",
        {"full": "on", "mild": "on, with two trades a turn"},
        harder.ChargingHorde,
    ),
    "final-charge": switch(
        "Final Charge",
        "Much harder. Once the pile is empty, a die adds a move to each turn.",
        harder.FinalCharge,
    ),
    "overlord": switch(
        "Overlord", "The last player runs the Monsters, from a secret hand.", overlord.OverlordMode
    ),
    "more-minions": switch("More Minions", "The Overlord holds four tokens.", None),
    "secret-forces": switch("Secret Forces", "The Overlord reserves one chosen token.", None),
    "monstrous-choices": switch("Monstrous Choices", "The Overlord may trade in a token each turn.", None),
}
FOR_BOTH_EXPANSIONS: dict[str, Entry] = {
    "lighter-siege": switch(
        "Lighter Siege",
        "The house set-up is very hard. This easier one leaves out many of its worst tokens.",
        easier.LighterSiege,
    )
}

_FOR_OVERLORD = ("more-minions", "secret-forces", "monstrous-choices", "overlord-of-bosses")
NOT_WITH_ENGINES = ("dwindling-resources", "overlord", *_FOR_OVERLORD)
_NEEDS = {"kings-tower": "my-home", **dict.fromkeys(_FOR_OVERLORD, "overlord")}
_CLASHES = (
    ("not-over-yet", "overlord"),
    ("charging-horde", "overlord"),
    ("bulk-up", "monster-shortage"),
    ("bulk-up", "lighter-siege"),
    ("random-mix", "monster-shortage"),
)


def chosen(setup: Setup, entries: Mapping[str, Entry]) -> list[Addon[Play]]:
    on = [name for name in entries if setup.options.get(name) not in (None, False, OFF)]
    label = {name: option.label for name, (option, _) in entries.items()}
    reasons = [f"{label[a]} needs {label[b]} too." for a, b in _NEEDS.items() if a in on and b not in on]
    reasons += [f"{label[a]} cannot be used with {label[b]}." for a, b in _CLASHES if a in on and b in on]
    if "overlord" in on and len(setup.seats) < 2:
        reasons.append("Overlord needs at least two players.")
    if reasons:
        raise InvalidError(*reasons)
    return [make(str(setup.options[name])) for name in on if (make := entries[name][1])]
