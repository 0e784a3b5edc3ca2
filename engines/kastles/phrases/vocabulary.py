"""Kastles' words."""

from engines.core.phrasebook import Vocabulary
from engines.kastles.cards import ROYAL, Kind

VOCABULARY = Vocabulary(
    {
        Kind.GUNPOWDER: "gunpowder, powder, powder keg, keg, explosive, bomb",
        Kind.FLAMING_ARROW: "flaming arrow, arrow, fire arrow, flame arrow, burning arrow",
        Kind.JACKO: "jacko, jack, jack o, jack oh",
        Kind.SABOTEUR: "saboteur, sabotage",
        Kind.WATER: "water, bucket",
        Kind.CATAPULT: "catapult",
        Kind.THIEVES: "thieves, thief, robber",
        Kind.SPY: "spy",
        Kind.CRUCIBLE: "crucible, cauldron",
        Kind.MOAT: "moat",
        Kind.BOAT: "boat, ship",
        Kind.DRAGON: "dragon",
        Kind.WIZARD: "wizard",
        ROYAL: "kingster and queenie, kingster, queenie, royal, king and queen",
        "wall": "wall, gap, spot, position, hole, space",
        "kastle": "kastle, castle, fort, fortress, side",
        "slot": "slot",
        "boulders": "boulder, rock, stone, point",
        "ammo": "ammo, ammunition, ammo is, ammunition is, shot, worth",
        "dot": "red dot, dot, dotted",
        "plain": "plain, no dot, without a dot",
        "hand": "hand, my hand, my cards",
        "deck": "deck, pile",
        "to-fire": "fire, shoot, launch, load, lob, hurl, fling, aim, let fly, bombard, loose",
        "to-hit": "hit, attack, smash, destroy, strike, knock, take out, take down, wreck, blast, break, "
        "demolish, go after, crush, bash, whack, flatten, burn, torch, roast, scorch, breathe fire, release, "
        "pound, batter, pummel, clobber, topple, obliterate, bring down, incinerate, fry, toast",
        "to-plant": "plant, hide, sneak, slip, rig, pack, plop, stash, tuck, bury, smuggle",
        "to-ignite": "ignite, light, blow, detonate, set off, explode, set fire, burn, torch, spark, boom, "
        "light up, touch off, set alight",
        "to-sink": "sink, burn, torch",
        "to-hunt": "hunt, chase, remove, catch, kick, scare, shoo, clear, kill, get rid of, gets rid of, "
        "drive, evict, boot, stop, deal with, kick out, throw out, flush out, root out, arrest, expel, "
        "see off, chase off, chase away, get out",
        "to-fill": "fill, fill in, drain",
        "to-wash": "wash, douse, soak, wet, pour, rinse, remove, clear, clean, splash, put out, extinguish, "
        "get rid of, gets rid of, dowse, defuse, dump, wash away, wash off, flush, drench, dampen, "
        "neutralize, disarm",
        "to-steal": "steal, nick, pinch, swipe, nab, rob, snatch, pilfer, hijack, lift, take, grab, capture, "
        "make off with, run off with, help myself to, poach, commandeer, seize",
        "to-melt": "melt, pour",
        "to-dig": "dig",
        "to-launch": "launch, sail, float",
        "to-seek": "seek, summon, demand, search, find, look, ask, check",
        "to-peek": "peek, infiltrate, look, replace",
        "to-defend": "defend, block, stop, counter, deflect, reflect, bounce, parry, protect, defense, "
        "return, repel, cancel, turn, answer, respond, fend off, ward off, send back, shield, intercept, "
        "negate",
        "no-defense": "no defense, no block, nothing, not defending, i do not defend, i will not defend, "
        "do not defend, take the hit, take it, take the damage, let it happen, let it go, let it hit, "
        "let it fall, let it blow, let it burn, let it through, let it land, let it stand, let it be, "
        "i can not, i can not stop it, i can not stop that, i can not defend, i can not block, "
        "can not defend, can not block, can not stop it, i have nothing, i have got nothing, i got nothing, "
        "i have no defense, nothing i can do, you got me, go ahead and hit it, i will not block, "
        "i do not block, not blocking, i am not blocking, i am not defending, no water, no crucible, "
        "i do not want to defend, i do not want to block, i do not have water, i do not have any water, "
        "i have no water, i have no answer, i can not do anything about it, nothing to stop it, "
        "nothing to block with, nothing to defend with, i have nothing to stop it, "
        "i have nothing to block with, let it come, do your worst",
        "no": "i do not, i do not have it, i do not have the dragon, i have not got it, no dragon, not me",
        "discard-all": "discard all, discard everything, new hand, fresh hand, mulligan",
        "do-or-die": "do or die",
        "other": "another card, other card, not the royal, not the royal card, something else, ordinary",
        "random": "random, let the table pick, you pick, you choose, you decide, anyone",
        "to-start": "go first, goes first, first, start, begin, grumpiest, grumpy",
    },
    cards=" ".join(Kind),
    units="wall slot",
    measures="boulders",
    misheard={
        "jacko": "jackal jocko jaco",
        "thieves": "thiefs",
        "boat": "vote",
        "moat": "mode",
        "spy": "spi",
        "dragon": "dragging dragoon",
        "catapult": "caterpillar",
        "wall": "wool",
        "defense": "defence",
        "build": "billed",
        "steal": "steel",
    },
)
