"""Castle Panic's words, besides the names that are printed on its pieces."""

from engines.castle_panic.board import COLORS, FIELD
from engines.castle_panic.box import Box
from engines.castle_panic.rules.play import Play
from engines.core.phrasebook import Vocabulary

_RING = ("ring", "row", "range", "space", "zone", "area", "band", "circle", "line", "section")
_WILD = ("any", "any colored", "wild", "wildcard", "rainbow", "all color", "multicolor", "multi color")
_ALL_MOVE = (
    "everyone moves",
    "everybody moves",
    "everything moves",
    "they move",
    "they all move",
    "monsters rotate",
)
_WIDDERSHINS = ("counterclockwise", "counter clockwise", "anticlockwise", "anti clockwise")
_NICKNAMES = {
    "barbarian": "barb",
    "mortar": "cement",
    "wood": "lumber, timber, log, plank",
    "drive-him-back": "drive, drive back, drive it back, drive them back, drive em back, send back, "
    "push back",
    "fortify-wall": "fortify, fortification, strengthen, fortify token, reinforce wall, reinforce the wall, "
    "shore up, bolster",
    "draw-2-cards": "draw 2, draw 2 more, draw 2 more cards",
    "scavenge": "scavenger, salvage",
    "goblin-king": "king",
    "orc-warlord": "warlord",
    "troll-mage": "mage, troll wizard",
    "giant-boulder": "boulder",
    "monsters-move-clockwise": "clockwise, move clockwise, rotate clockwise, "
    + ", ".join(f"{all_move} clockwise" for all_move in _ALL_MOVE),
    "monsters-move-counter-clockwise": "counter clockwise, anti clockwise, move counter clockwise, "
    "move anti clockwise, monsters move anti clockwise, monsters move anticlockwise, "
    "monsters move counterclockwise, counterclockwise, anticlockwise, "
    + ", ".join(f"{all_move} {way}" for all_move in _ALL_MOVE for way in _WIDDERSHINS),
    "all-players-discard-1-card": "all players discard, all players discard 1, all players discard a card, "
    "everyone discards, everyone discards 1, everyone discards a card, everyone discards 1 card, "
    "everybody discards, everybody discards a card, all discard, discard token",
    **{
        f"draw-{n}-monster-tokens": f"draw {n}, draw {n} monsters, draw {n} tokens, draw {n} more, "
        f"draw {n} more monsters, draw {n} more tokens"
        for n in (3, 4)
    },
    **{
        f"{color}-monsters-move-1": f"{color} monsters move, {color} move, {color} move 1, "
        f"{color} monsters advance, move {color}, move {color} monsters"
        for color in COLORS
    },
    **{
        f"plague-{many}": f"{one} plague, plague {one}, plague of {many}, plague on {many}"
        for one, many in (("archer", "archers"), ("knight", "knights"), ("swordsman", "swordsmen"))
    },
    **{f"any-color-{role}": ", ".join(f"{wild} {role}" for wild in _WILD) for role in FIELD},
    "goblin-saboteur": "saboteur",
    "war-wagon": "wagon",
    "battering-ram": "ram",
    "forward-camp": "camp",
    "barracks": "barrack",
    "spring-trap": "trap, spring",
    "pit": "pit trap, hole",
    "ballista": "crossbow",
    "equalizer": "equaliser",
    "berserk": "berserker",
    "change-color": "color change, change the color, recolor",
    "change-range": "range change, change the range, change ring, change the ring",
    "enchanted": "enchant, enchantment",
    "knock-back": "knock, knockback, knock him back, knock it back",
    "never-lose-hope": "never lose",
    "reinforce": "reinforcement",
    "stand-together": "stand with",
    "arcane-assembly": "assembly, arcane",
    "azriels-fist": "fist, azriel, as reels fist, as real fist, israel's fist",
    "burning-blast": "blast",
    "chain-lightning": "lightning",
    "extinguishing-wind": "wind",
    "eye-of-the-oracle": "oracle, eye of oracle, i of the oracle",
    "hammer-of-light": "hammer",
    "hypnotize": "hypnosis, hypnotism",
    "lightning-bolt": "lightning, bolt",
    "mystical-manufacturing": "manufacturing, mystical, mystic manufacturing",
    "rain-of-ice": "ice, ice rain, rain ice, freeze",
    "rain-of-iron": "iron, iron rain, rain iron",
    "thalgars-blessing": "blessing, thalgar",
    "valadors-wave": "wave, valador",
    "wall-of-force": "force wall",
    "war-storm": "storm",
    "wizard-quake": "quake, earthquake, wizard's quake",
    "climbing-troll": "climber",
    "goblin-cavalry": "cavalry",
    "1-imp-per-tower": "imp per tower, an imp per tower, imp for each tower, imp token",
    "flaming-boulder": "fire boulder, burning boulder",
}
_WORDINGS = {
    **{color.value: color.value for color in COLORS},
    **{role.value: role.value for role in FIELD},
    **{
        f"ring:{role}": ", ".join([f"ring of {role}s", *(f"{role} {ring}, {role}s {ring}" for ring in _RING)])
        for role in FIELD
    },
    **{
        f"zone:{color}-{role}": ", ".join(f"{color} {role} {ring}" for ring in _RING)
        for color in COLORS
        for role in FIELD
    },
    "ring:forest": "forest, forest ring, woodland, trees",
    "ring:castle": "castle, castle ring, courtyard, inside the walls",
    "castle": "castle, castle deck, normal castle, regular castle, ordinary castle, plain castle, normal, "
    "regular, ordinary, main deck",
    "resource": "resource, resource deck, material",
    "wizard": "wizard, wizard deck, wizard's deck, magic, spell",
    "deck": "deck, pile, stack, top",
    "discards": "discards, discard pile",
    "hero": "hero",
    "fireball": "fireball, fire ball",
    "harbinger": "harbinger",
    "plague": "plague",
    "arc": "arc, sector, section, wedge, slice, segment, lane, zone, area, space, spot, position",
    "place": "ring, side, color, direction, way, board",
    "wall": "wall, gap, hole, breach, missing wall, broken wall, destroyed wall, fallen wall",
    "tower": "tower",
    "wizards-tower": "wizard's tower, wizards tower, wizard tower",
    "keep": "keep",
    "slot": "slot",
    "health": "health, hit point, hp, life, lives, heart, health left, hit points left, hit point left, "
    "hp left, life left, lives left, left",
    "damage": "damage, point, point of damage, hit, wound, blow",
    "monster": "monster, guy, enemy, creature, beast, thing, baddie, bad guy, brute, sucker, token, fellow, "
    "critter, villain, bugger, fella, dude, chap, foe, attacker, invader, menace",
    "boss": "boss, mega boss",
    "wounded": "wounded, hurt, damaged, injured, weakened, weak, bleeding, battered, half dead, "
    "nearly dead, almost dead, dying, limping",
    "unhurt": "healthy, unhurt, undamaged, fresh, full health, at full health, unwounded, uninjured",
    "weakest": "weakest, weaker",
    "strongest": "strongest, stronger, strong, tougher, toughest, biggest, bigger, healthier",
    "nearest": "nearest, closest, nearer, closer, front, in front, leading",
    "farthest": "farthest, furthest, farther, further, behind",
    "flying": "flying, flyer, flier, winged, airborne, in the air",
    "tarred": "tarred, stuck",
    "burning": "burning, flaming, on fire, alight, ablaze",
    "flame": "flame, fire, blaze",
    "engineer": "engineer, builder, have the engineer, get the engineer, tell the engineer, "
    "hand the engineer, get the engineer started, get him started, ask the engineer",
    "ammunition": "ammunition, ammo, ammo is, ammunition is, payment, rock, stone",
    "weapon": "weapon",
    "to-hit": "hit, attack, takes, kill, slay, strike, smash, whack, bash, stab, slash, damage, hurt, "
    "wound, shoot, take out, take down, take on, finish, finish off, destroy, smack, thump, clobber, nail, "
    "zap, blast, fight, go after, beat, chop, poke, bonk, wallop, crush, squash, wreck, snipe, deal, "
    "smite, defeat, swing, charge, murder, eliminate, knock out, pick off, burn, fry, roast, torch, splat, "
    "hack, punch, have a go, have a crack, take a swing, slice, skewer, spear, ping, tag, engage, "
    "clout, biff, whomp, batter, pummel, hammer away, lay into, polish off, cut down, bop, thwack, slug, "
    "sock, bludgeon, impale, stomp, flatten, obliterate, annihilate, vanquish, execute, incinerate, scorch, "
    "nuke, chip away, soften up, weaken, injure, mow down, shoot down, strike down, bring down, wipe out, "
    "take a stab, take a crack, take a whack, take care of, deal with, see off, beat up, go get, "
    "go and get",
    "to-fire": "fire, shoot, launch, aim, loose, lob, hurl, fling, let fly, take a shot, a shot",
    "to-load": "load, reload, arm, feed, burn",
    "to-turn": "turn, rotate, face, point, aim, spin, swing, swivel, pivot, twist, switch, shift, change, "
    "direct, reorient, orient, wheel, reposition",
    "to-hold": "stop, pin, trap, pour, cover, stall, immobilize, glue",
    "to-push": "push, push back, send back, drive back, knock it, knock him, shove, kick, banish, force, "
    "chase, return, blow",
    "to-assign": "task, job, project, assign, start, begin, work, queue, order, plan, change, switch, dig, "
    "get started, get to work",
    "to-commit": "commit, contribute, put in, chip in, pitch in, throw in, feed, supply, invest, load, "
    "kick in, provide, deliver, allocate",
    "to-finish": "finish, complete, finish off, finish up",
    "to-cancel": "cancel, abandon, abort, scrap, call off, give up, quit, stop work, stop building, drop",
    "to-douse": "douse, put out, extinguish, smother, quench, dowse, snuff, stamp out, beat out, snuff out",
    "to-show": "show, reveal, show my hand, show a hand, show my cards, show hand",
    "to-take": "dig, fish",
    "each-deck": "1 of each, 1 from each",
    "to-keep": "keep",
    "to-share": "share, split, spread, divide",
    "to-shuffle": "shuffle, reshuffle",
    "to-start": "go first, goes first, first, start, begin, lead, first player",
    "redo-hit": "redo, redo the hit, redo the last hit, last hit, that hit, same hit",
    "all-for-one": "all for 1, all 4 1",
    "usual": "usual, usual order, default, standard",
    "hand": "hand, my hand",
    "new-card": "new card, fresh card, another card, new 1, another 1, fresh 1, replacement",
    "done": "move the monsters, monsters move, let the monsters move, advance the monsters, "
    "on to the monsters, bring on the monsters, monster phase",
}
_MISHEARD = {
    "red": "read",
    "blue": "blew",
    "wood": "would woods",
    "knight": "nite",
    "swordsman": "sword swords swordman swordmen",
    "arc": "arch art",
    "orc": "orca oak walk",
    "brick": "rick",
    "keep": "key",
    "ballista": "barista",
    "archer": "archie",
    "mortar": "motor mortal",
    "boulder": "bolder",
    "troll": "trawl",
    "healer": "heeler",
    "rain": "reign rein",
    "color": "colour",
    "cavalry": "calvary",
    "build": "billed",
    "phoenix": "fenix",
    "golem": "gollum",
    "wall": "wool waul",
    "trap": "trapped tramp",
    "tar": "tarr tah",
    "rope": "robe",
    "pit": "pitt",
    "ogre": "ogger auger ochre",
    "goblin": "gobbling goblet",
    "hero": "hiro",
    "shaman": "sherman showman",
    "catapult": "caterpillar",
    "centaur": "center centre",
}


def vocabulary(box: Box[Play]) -> Vocabulary:
    wordings = dict(_WORDINGS)
    for piece in box.pieces.values():
        ways = (piece.name, _NICKNAMES.get(piece.id), wordings.get(piece.id))
        wordings[piece.id] = ", ".join(filter(None, ways))
    return Vocabulary(
        wordings,
        cards=" ".join([*box.cards, *FIELD, "hero", "fireball"]),
        countable=" ".join([*box.monsters, *box.decks]),
        units="arc wall tower slot",
        measures="health",
        everyday="nice-shot missing flaming enchanted stand-together never-lose-hope",
        misheard=_MISHEARD,
    )
