"""What a city earns, allows, costs and scores. Everything here follows from public facts."""

from collections import Counter
from dataclasses import dataclass

from engines.citadels.box import CHARACTERS, COLORS, DISTRICTS, Box
from engines.citadels.prompts import INCOME
from engines.citadels.state import District, Player, State, Turn

BELL_GOAL = 7
KIDS_BONUS = 3
_BUILDS = {"architect": 3, "navigator": 0}
Targets = dict[int, list[District]]
"""Districts that a power could reach, by their owners' seats."""


def goal(box: Box, state: State) -> int:
    return min(box.goal, BELL_GOAL) if state.bell else box.goal


def is_finished(box: Box, state: State, seat: int) -> bool:
    return len(state.player(seat).city) >= goal(box, state)


def finishers(box: Box, state: State) -> list[int]:
    needed = goal(box, state)
    return [seat for seat, player in enumerate(state.players, 1) if len(player.city) >= needed]


def worth(box: Box, district: District) -> int:
    return box.cost(district.kind) + district.coins


def income(player: Player, character: str) -> int:
    color = CHARACTERS[character].color
    if color is None:
        return 0
    gold = 0
    for district in player.city:
        if DISTRICTS[district.kind].color == color or district.kind == "school-of-magic":
            gold += 1
    return gold


def income_due(state: State, turn: Turn) -> int:
    if INCOME in turn.used or turn.action_only:
        return 0
    return income(state.players[turn.seat - 1], turn.character)


def budget(state: State, turn: Turn) -> int:
    """Income that is still due counts, since it is collected as soon as it is needed."""
    return state.player(turn.seat).gold + income_due(state, turn)


def builds_left(turn: Turn) -> int:
    return _BUILDS.get(turn.character, 1) - turn.builds


def draws(player: Player) -> tuple[int, int]:
    """How many cards the classic action draws, and how many of them are kept."""
    return 2 + player.owns("observatory"), 1 + player.owns("library")


def price(box: Box, player: Player, card: str, discount: int = 0) -> int:
    factory = "factory" in box.extras and DISTRICTS[card].color == "purple" and player.owns("factory")
    gold = box.cost(card) - discount - factory
    return gold if gold > 0 else 0


def has_room_for(box: Box, player: Player, card: str, character: str = "") -> bool:
    if box.kids or character == "wizard" or not player.owns(card):
        return True
    return player.owns("quarry") and sum(district.kind == card for district in player.city) == 1


def missing_colors(player: Player) -> list[str]:
    built = {DISTRICTS[district.kind].color for district in player.city}
    return [color for color in COLORS if color not in built]


def unbuilt(box: Box, state: State) -> Counter[str]:
    """The cards that are in the deck, a hand or a Museum, for all that an onlooker knows."""
    built = Counter(district.kind for player in state.players for district in player.city)
    return Counter(box.copies) - built - Counter(state.removed)


def toll(box: Box, owner: Player, district: District) -> int:
    """A district's worth to an attacker, which the Great Wall raises."""
    return worth(box, district) + (district.kind != "great-wall" and owner.owns("great-wall"))


def exposed(box: Box, state: State, seat: int) -> list[District]:
    """The districts of this city that the Warlord or the Diplomat may touch."""
    if is_finished(box, state, seat) or state.round.powers.get("bishop") == seat:
        return []
    return [district for district in state.player(seat).city if district.kind != "keep"]


@dataclass(frozen=True)
class Score:
    seat: int
    districts: tuple[int, ...]
    bonuses: dict[str, int]
    """By `colors`, `first`, `finished`, or the district that gives them."""
    gold: int

    @property
    def total(self) -> int:
        return sum(self.districts) + sum(self.bonuses.values())

    @property
    def standing(self) -> tuple[int, int, int]:
        return self.total, sum(self.districts), self.gold


def scores(box: Box, state: State) -> tuple[Score, ...]:
    """As if the game ended with this round."""
    return tuple(_score(box, state, seat) for seat in state.seats)


def winners(all_scores: tuple[Score, ...]) -> tuple[int, ...]:
    best = max(score.standing for score in all_scores)
    return tuple(score.seat for score in all_scores if score.standing == best)


def _score(box: Box, state: State, seat: int) -> Score:
    player, finished = state.player(seat), is_finished(box, state, seat)
    if box.kids:
        bonuses = {"finished": KIDS_BONUS * finished}
    else:
        bonuses = _color_bonuses(player, state.round.number) | _purple_bonuses(player)
        bonuses |= {"first": 4} if finished and seat in state.first else {"finished": 2 * finished}
    values = tuple(worth(box, district) for district in player.city)
    return Score(seat, values, {why: points for why, points in bonuses.items() if points}, player.gold)


def _color_bonuses(player: Player, last_round: int) -> dict[str, int]:
    """The Haunted City has one color only, so it takes the one that scores most."""
    free = [each for each in player.city if each.kind == "haunted-city" and each.round != last_round][:1]
    fixed = [DISTRICTS[each.kind].color for each in player.city if not (free and each is free[0])]

    def bonuses(colors: list[str]) -> dict[str, int]:
        wishes = (colors.count("purple") - 1) * player.owns("wishing-well")
        return {"colors": 3 * (len(set(colors)) == len(COLORS)), "wishing-well": wishes}

    choices = [[*fixed, color] for color in COLORS] if free else [fixed]
    return max(map(bonuses, choices), key=lambda each: sum(each.values()))


def _purple_bonuses(player: Player) -> dict[str, int]:
    points = {
        "dragon-gate": 2,
        "university": 2,
        "museum": sum(len(district.tucked) for district in player.city),
        "imperial-treasury": player.gold,
        "map-room": len(player.hand),
    }
    return {kind: amount for kind, amount in points.items() if player.owns(kind)}
