"""Players at a table with a real, tagged box. They know the game through the table's API alone."""

from collections import Counter

from controller.table.origin import Origin
from engines.citadels.box import DISTRICTS


class RealTable:
    """Every card has one tag for the whole game, so the guard against nudges is at work too."""

    def __init__(self, rig, random, *, missed_calls=0.1):
        self.missed_calls = missed_calls
        self.rig, self.random, self.view = rig, random, rig.view
        self.kinds = {seat: each["seat"] for seat, each in enumerate(rig.table.table()["players"], 1)}
        cards = [card for card in self.view["districts"] for _ in range(DISTRICTS[card].copies)]
        self.deck = [(card, rig.table.fresh_tag(card)) for card in random.sample(cards, len(cards))]
        self.tags = {each["id"]: rig.table.fresh_tag(each["id"]) for each in self.view["cast"]}
        self.hands = {seat: [] for seat, kind in self.kinds.items() if kind == "trusted"}
        self.placed = []
        """Cards in cities, and in the hands that the table knows."""
        self.round, self.spent = 0, set()

    def play(self):
        """One input, which the table must accept."""
        public = self.rig.state
        seat = public["prompt"]["seat"]
        state = self.rig.table.state(Origin(seat))
        self.view, prompt = state["view"], state["prompt"]
        self.options = [option["id"] for option in prompt["options"]]
        self._follow_draft()
        if prompt["kind"] not in ("card", "keep", "take", "discard"):
            self._follow_cards()
        heard = getattr(self, f"_{prompt['kind']}", self._choose)(seat, prompt["text"])
        assert self.rig.state["revision"] > public["revision"], (prompt, heard)
        return heard

    def _own_view(self, seat):
        return self.rig.table.state(Origin(seat))["view"]

    def _follow_draft(self):
        if self.view["round"] != self.round:
            self.round, self.pack = self.view["round"], self.random.sample(list(self.tags), len(self.tags))
            self.face_down, self.held = [self.pack.pop()], {seat: [] for seat in self.kinds}
        for seat in self.kinds.keys() - self.hands.keys():
            self.held[seat] = self._own_view(seat)["characters"][seat - 1]
        gone = {*self.view["face_up"], *(card for cards in self.held.values() for card in cards)}
        self.pack = [card for card in self.pack if card not in gone]
        for seat in self.hands:
            while len(self.held[seat]) < len(self.view["characters"][seat - 1]):
                self.held[seat].append(self.pack.pop())

    def _follow_cards(self):
        """Do as the table has said: cards that it no longer places go under, and trusted seats draw."""
        wanted = Counter(district["kind"] for city in self.view["cities"] for district in city)
        for seat in self.kinds.keys() - self.hands.keys():
            wanted.update(self._own_view(seat)["hands"][seat - 1])
        surplus = Counter(card for card, _ in self.placed)
        surplus.subtract(wanted)
        for card in surplus.elements():
            self.deck.append(self._pull(self.placed, card))
        sizes = self.view["hand_sizes"]
        for seat, hand in self.hands.items():
            while len(hand) > sizes[seat - 1]:
                self.deck.append(hand.pop())
        for seat, hand in self.hands.items():
            while len(hand) < sizes[seat - 1]:
                hand.append(self.deck.pop(0))

    def _pull(self, cards, kind):
        return cards.pop([card for card, _ in cards].index(kind))

    def _lay(self, card):
        self.placed.append(card)
        return self.rig.scan(card[1])

    def _card(self, _seat, text):
        if "Turn up" in text:
            self.pack.insert(0, self.pack.pop())
            return self.rig.scan(self.tags[self.pack[0]])
        if "shuffle the character pack" in text:
            last = sum(map(len, self.held.values())) + 1 == len(self.held)
            if last and (self.view["kids"] or len(self.pack) == 1):
                self.pack += self.face_down
            self.row = self.random.sample(self.pack, len(self.pack))
        if "character pack" in text or "character card" in text:
            return self.rig.scan(self.tags[self.row.pop()])
        if "district deck" in text:
            return self._lay(self.deck.pop(0))
        names = [each["name"] for each in self.rig.table.table()["players"]]
        return self._lay(
            next(hand for seat, hand in self.hands.items() if f"{names[seat - 1]}'s" in text).pop()
        )

    def _call(self, _seat, _text):
        waiting = {card for seat in self.hands for card in self.held[seat]} & set(self.options)
        if not waiting or self.random.random() < self.missed_calls:
            return self.rig.press("select")
        self.claim = min(waiting)
        return self.rig.scan(self.tags[self.claim])

    def _claimant(self, _seat, _text):
        return self.rig.enter(
            next(f"seat-{seat}" for seat, cards in self.held.items() if self.claim in cards)
        )

    def _action(self, seat, text):
        if "build" not in text:
            return self._choose(seat, text)
        if seat not in self.hands:
            card = self.options[0]
            tag = next((uid for kind, uid in self.placed if kind == card and uid not in self.spent), None)
            self.spent.add(tag)
            return self.rig.scan(tag) if tag else self.rig.enter(card)
        built = [] if self.view["kids"] else [each["kind"] for each in self.view["cities"][seat - 1]]
        for card, _ in self.hands[seat]:
            if self.view["districts"][card]["cost"] <= self.view["gold"][seat - 1] and card not in built:
                own = self._pull(self.hands[seat], card)
                self.spent.add(own[1])
                return self._lay(own)
        return self.rig.enter("done")

    _build = _action

    def _choose(self, seat, _text):
        if attacks := [verb for verb in ("murder", "rob") if verb in self.options]:
            return self.rig.enter(attacks[0])
        empty_handed = "draw" in self.options and self.view["hand_sizes"][seat - 1] < 2
        if empty_handed or self.random.random() < 0.3:
            return self.rig.enter("draw" if empty_handed else self.random.choice(self.options))
        return self.rig.enter(self.options[0])
