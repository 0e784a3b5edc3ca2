"""What one viewer may know. Phones, questions, hints and computer players all see the game through here."""

from dataclasses import replace

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, HIDDEN, Box
from engines.citadels.state import District, Phase, Player, State
from engines.core.event import Viewer
from engines.core.rack import by_slot
from engines.core.setup import Json


def seen_by(state: State, viewer: Viewer) -> State:
    """A state to read, in which every card that the viewer may not know is HIDDEN."""
    players = [_player(player, own=seat == viewer) for seat, player in enumerate(state.players, 1)]
    pack = [HIDDEN for card in state.round.pack if card]
    this_round = replace(state.round, pack=[*pack], face_down=state.round.face_down and HIDDEN)
    return replace(state, players=players, deck=[HIDDEN] * len(state.deck), round=this_round, chance={})


def _player(player: Player, *, own: bool) -> Player:
    built = [
        replace(each, tucked=[HIDDEN] * len(each.tucked)) if each.tucked else each for each in player.city
    ]
    if own:
        return replace(player, city=built)
    unshown = [HIDDEN] * len(player.characters)
    return Player(player.gold, [HIDDEN] * len(player.hand), built, unshown, player.shown)


def view(box: Box, whole: State, viewer: Viewer) -> Json:
    state = seen_by(whole, viewer)
    players, turn, this_round = state.players, state.turn, state.round
    known = [seat == viewer and not box.is_trusted(seat) for seat in state.seats]
    slots = [[*by_slot(player.rack)] for player in players]
    return {
        "round": this_round.number,
        "phase": "draft" if state.phase is Phase.SHUFFLE else state.phase.value,
        "seat": turn.seat if turn else picker(state) if state.phase is Phase.DRAFT else None,
        "character": turn and turn.character,
        "crown": state.crown,
        "goal": city.goal(box, state),
        "gold": [player.gold for player in players],
        "hands": [player.hand if own else None for player, own in zip(players, known, strict=True)],
        "slots": [each if own and box.real_cards else None for each, own in zip(slots, known, strict=True)],
        "hand_sizes": [len(player.hand) for player in players],
        "cities": [[_district(district) for district in player.city] for player in players],
        "characters": [[*player.shown, *player.characters] for player in players],
        "shown": [[*player.shown] for player in players],
        "face_up": [*this_round.face_up],
        "unanswered": [*this_round.unanswered],
        "murdered": this_round.murdered,
        "robbed": this_round.robbed,
        "bewitched": this_round.bewitched,
        "first": [*state.first],
        "deck_size": len(state.deck),
        "scores": [score.total for score in city.scores(box, state)],
        "kids": box.kids,
        "cast": [{"id": card, "color": CHARACTERS[card].color} for card in box.characters],
        "districts": {card: {"color": DISTRICTS[card].color, "cost": box.cost(card)} for card in box.copies},
    }


def picker(state: State) -> int:
    return state.left_of(state.crown, state.round.picks)


def _district(district: District) -> Json:
    return {"kind": district.kind, "coins": district.coins, "tucked": len(district.tucked)}
