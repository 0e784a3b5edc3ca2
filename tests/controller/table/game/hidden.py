"""For each family of games: deal again, in place, all that one seat cannot know of a state."""

from collections import Counter

from engines.catalog import GAMES
from engines.citadels.box import HIDDEN
from engines.kastles.cards import ROYAL

_PILES = {piece.id: piece.pile for game in GAMES.values() for piece in game.pieces.values()}


def _shuffle(random, rows, fits=lambda card: card not in (HIDDEN, ROYAL)):
    """The cards change places among these lists. Gaps, and cards that nobody has scanned, stay."""
    places = [(row, at) for row in rows for at, card in enumerate(row) if card and fits(card)]
    cards = random.sample([row[at] for row, at in places], len(places))
    for (row, at), card in zip(places, cards, strict=True):
        row[at] = card


def citadels(state, seat, random):
    others = [state.player(other) for other in state.others(seat)]
    _shuffle(random, [state.deck, *(player.rack for player in others)])
    face_down = [state.round.face_down]
    _shuffle(random, [state.round.pack, face_down, *(player.characters for player in others)])
    [state.round.face_down] = face_down


def kastles(state, seat, random):
    racks = [kastle.rack for other, kastle in state.kastles.items() if other != seat and kastle.rack]
    places = [each for kastle in state.kastles.values() for each in kastle.places.values() if not each.spy]
    walls, stock = [place.card for place in places], [*Counter(state.stock).elements()]
    _shuffle(random, [*racks, walls, stock, state.buried])
    state.stock = dict(Counter(stock))
    for place, card in zip(places, walls, strict=True):
        place.card = card


def castle_panic(state, seat, random):
    racks = [rack for other, rack in enumerate(state.racks, 1) if other != seat and rack]
    for deck in state.decks.values() if not state.on_top else ():
        unseen = [*Counter(deck.unseen).elements()]
        piles = {_PILES[card] for card in unseen}
        _shuffle(random, [*racks, unseen], lambda card, piles=piles: _PILES[card] in piles)
        deck.unseen = dict(Counter(unseen))
    if state.overlord and seat != len(state.racks):
        state.overlord.hand = random.sample([*Counter(state.pile).elements()], len(state.overlord.hand))
        state.overlord.secret_force = None
