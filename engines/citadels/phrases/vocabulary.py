"""The words of both Citadels games, besides the names on the cards."""

from engines.citadels.box import CHARACTERS, COLORS, DISTRICTS, name
from engines.core.phrasebook import Vocabulary

_NICKNAMES = {
    "docks": "dock",
    "harbor": "port",
    "prison": "jail",
    "tavern": "pub, inn",
    "market": "marketplace",
    "fortress": "fort",
    "watchtower": "watch tower",
    "battlefield": "battle field",
    "town-hall": "city hall",
    "laboratory": "lab",
    "smithy": "smith, blacksmith, forge",
    "school-of-magic": "school, magic school",
    "imperial-treasury": "treasury",
    "graveyard": "cemetery",
    "ball-room": "ballroom",
    "tax-collector": "taxman, tax man",
    "warlord": "war lord",
}
_GOLD = ("gold", "money", "coins", "cash")
_WORDINGS = {
    **{card: f"{name(card)}, {_NICKNAMES.get(card, '')}" for card in (*DISTRICTS, *CHARACTERS)},
    **{color: color for color in COLORS},
    "gold": "gold, coin, money, cash, gold piece, gold coin, buck, dollar",
    "loot": ", ".join(f"'s {each}, his {each}, her {each}, their {each}" for each in _GOLD),
    "purse": ", ".join(f"my {each}" for each in _GOLD),
    "income": "income, tax, taxes, rent, revenue, earnings, bonus, dues, tribute, wages, payout, profits",
    "hand": "hand, my hand, new ones, my cards, 's cards, his cards, her cards, their cards, replacement, "
    "fresh ones",
    "deck": "deck, pile, bottom, bank, stack",
    "district": "district, building, city, town, something, extra",
    "character": "character, role, someone, somebody, person, player, victim, whoever is, whoever has",
    "anything": "anything",
    "crown": "crown",
    "power": "power, ability, special, action, target is, victim is",
    "bell": "bell",
    "slot": "slot",
    "worth": "worth more, worth, more, point, value, bigger, better",
    "to-build": "buy, purchase, put down, lay down, found",
    "to-keep": "keep, hold on to, hang on to, stick with, stays, retain, hold onto, hang onto, go with, "
    "go for, pick, choose",
    "to-return": "return, send back, goes back, give back, to the bottom, goes to the bottom, on the bottom, "
    "can go back",
    "to-discard": "throw in, hand in, turn in",
    "to-murder": "murder, kill, assassinate, stab, slay, take out, bump off, eliminate, whack, poison, dies, "
    "off with, 's head, do in, knife, execute, snuff out, finish off, knock off, rub out, get rid of, "
    "shoot, strangle, do away with, put a hit",
    "to-rob": "rob, steal, mug, nick, pinch, swipe, pickpocket, burgle, loot, thieve, nab, snatch, "
    "'s pocket, 's pockets, fleece, plunder, rip off, stick up, hold up, raid, pilfer, shake down",
    "to-bewitch": "bewitch, hex, curse, enchant, spell, charm",
    "to-destroy": "destroy, raze, burn, knock, smash, attack, demolish, wreck, tear, take out, take down, "
    "blow, flatten, level, break, crush, hit, sack, torch, bulldoze, go after, topple, kill, remove, bash, "
    "to the ground, pull down, bring down, ruin, obliterate, tear down, knock over, wipe out, trash, nuke, "
    "annihilate, pillage, besiege, dismantle",
    "to-beautify": "beautify, beautiful, decorate, paint, improve, upgrade, embellish, pretty, prettify, "
    "adorn, boost, bless, protect, spruce, prettier, gild",
    "swap-hands": "swap hands, trade hands, switch hands, exchange hands, change hands",
    "to-look": "look, see, peek, search, inspect, check",
    "to-sell": "sell, cash in",
    "to-tuck": "tuck, store, hide, slide, stash, bury, slip",
    "to-bury": "bury, set aside, put aside, aside, hide, face down, remove, leave out, leave",
    "to-ring": "ring, sound, toll",
    "to-crown": "crown, pass the crown, hand the crown",
    "to-start": "oldest, youngest, eldest, go first, goes first, first, start, begin",
    "to-be": "become, play as",
    "present": "that is me, it is me, present, i am here, right here, over here, i have it",
    "nobody": "nobody, no 1, noone, not here, not me, no answer, nobody has it, no 1 has it, nobody is, "
    "no 1 is, not in play, silence, none of us",
    "no-build": "no build, no building, not building, i am not building, i will not build, build nothing, "
    "i do not want to build, do not build, skip building, skip the build, nothing to build, no district, "
    "no extra district, i can not build, i am not building anything, i will not build anything, "
    "i do not want to build anything, save my gold, save my money, save up",
    "no-power": "no power, skip my power, skip the power, i do not want to use my power, i do not want to, "
    "i will not use my power, do not use my power, not using my power, i am not using my power, leave it, "
    "neither, none, no more coins, that is enough, i do not want to attack, "
    "i do not want to attack anyone, i do not want to destroy anything, no attack, leave everyone alone, "
    "spare everyone, i will not attack, i am not attacking, i will not destroy anything, "
    "i am not destroying anything, i am not going to attack",
    "thanks": "thanks your excellency, thank you your excellency, your excellency",
    "forgot": "forgot, forgot to say it, did not say it",
}
VOCABULARY = Vocabulary(
    _WORDINGS,
    cards=" ".join(DISTRICTS),
    units="slot",
    misheard={
        "docks": "ducks dogs",
        "thief": "thieves",
        "witch": "which",
        "build": "billed bill",
        "steal": "steel",
        "gold": "cold goal",
        "raze": "rays",
        "armory": "armoury",
        "draw": "drawer",
        "prison": "prism",
        "laboratory": "lavatory",
        "manor": "manna",
        "smithy": "smoothie",
        "tavern": "cavern",
        "harbor": "arbor harper",
        "palace": "pallas",
        "magician": "musician",
        "warlord": "warlock",
        "coins": "cones",
        "rob": "robb",
    },
)
