"""Players at a table with a real, tagged deck."""

import re
from collections import Counter

from controller.table.origin import Origin
from tests.engines.kastles.real_cards import RealCards

PLAYERS = [{"name": "Ann"}, {"name": "Bo", "seat": "trusted"}, {"name": "Cy", "seat": "computer"}]
SEATS = {"Ann": 1, "Bo": 2, "Cy": 3}
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


class Friends:
    """They do what the loudspeaker says with the real cards, and scan what it asks for."""

    def __init__(self, rig, seed, players=PLAYERS):
        self.rig = rig
        self.trusted = [SEATS[each["name"]] for each in players if each.get("seat") == "trusted"]
        self.cards = RealCards(rig, len(PLAYERS), seed)
        self.random = self.cards.random
        self.spied = None
        self.loaded, self.layer = [], None
        self.follow(rig.start("kastles", players, chance={"cards": "table"}))

    def step(self):
        seat = self.rig.state["prompt"]["seat"]
        before = self.rig.table.state(Origin(seat))
        prompt = before["prompt"]
        options = [option["id"] for option in prompt["options"]]
        if prompt["kind"] == "card":
            heard = self.rig.scan(self._real_card(seat, prompt["text"]))
        elif prompt["kind"] == "dragon":
            heard = self.rig.press("dragon" if self.cards.find(seat, "dragon") else "no")
        else:
            heard = self._choose(seat, prompt["kind"], options)
        assert self.rig.state["revision"] > before["revision"], f"refused: {heard}"
        self.follow(heard)

    def _real_card(self, seat, text):
        cards = self.cards
        if fallen := re.search(r"Turn over (\w+)'s wall (\d)", text):
            cards.used.append(cards.walls.pop((SEATS[fallen[1]], int(fallen[2]))))
            return cards.used[-1]
        uid, self.spied = self.spied or cards.top(self.rig.view), None
        cards.hands[seat].append(uid)
        return uid

    def _choose(self, seat, kind, options):
        cards = self.cards
        self.loaded = self.loaded if kind == "choice" else []
        layable = [uid for uid in cards.hands[seat] if cards.piece[uid] in options and uid not in self.loaded]
        others = [option for option in options if option not in cards.piece.values()]
        if kind == "action" and "fire" in options and self.random.random() < 0.5:
            return self.rig.press("fire")
        if layable and "fire" not in options[:1] and (kind != "action" or self.random.random() < 0.9):
            self.loaded, self.layer = [*self.loaded, self.random.choice(layable)], seat
            return self.rig.scan(self.loaded[-1])
        if not others:  # a trusted seat began something that its real hand cannot finish
            self.loaded = []
            return self.rig.press("back")
        return self.rig.enter(self.random.choice(others))

    def follow(self, heard):
        """First the cards that were played, and then those that are drawn."""
        cards = self.cards
        for who, owner, wall in re.findall(
            r"(\w+)'s Spy takes the place of (?:(\w+)'s|their own) wall (\d)", heard
        ):
            self._spy(
                SEATS[who],
                (SEATS[owner or who], int(wall)),
                f"the card from {owner or who}'s wall {wall}" in heard,
            )
        for who in map("".join, re.findall(r"hands the Dragon to (\w+)|and (\w+) takes it", heard)):
            cards.hands[SEATS[who]].append(cards.lift("dragon"))
        if self.loaded and not self.rig.table.table()["can"]["back"]:
            cards.used += [cards.lift_tag(uid) for uid in self.loaded if uid in cards.hands[self.layer]]
            self.loaded = []
        for who, what in re.findall(r"(\w+)(, discard one card|, discard your whole hand| is out)", heard):
            hand = cards.hands[SEATS[who]] if SEATS[who] in self.trusted else []
            cards.used += [hand.pop() for _ in range(min(len(hand), 1 if "one" in what else 99))]
        self._clear_away()
        for who, walls in re.findall(r"(\w+)'s Jackos? ha\w+ rebuilt walls? ([\d, and]+)", heard):
            for wall in re.findall(r"\d", walls):
                cards.walls[SEATS[who], int(wall)] = cards.top(self.rig.view)
        for *names, count in re.findall(r"(?:(\w+) and )?(\w+), draw (\w+)", heard):
            for seat in (SEATS[who] for who in names if SEATS.get(who) in self.trusted):
                cards.hands[seat] += [cards.top(self.rig.view) for _ in range(COUNTS[count])]

    def _spy(self, seat, place, is_scanned):
        cards = self.cards
        spy = next((uid for uid in self.loaded if cards.piece[uid] == "spy"), None) or cards.find(seat, "spy")
        taken, cards.walls[place] = cards.walls[place], cards.lift_tag(spy)
        if is_scanned:
            self.spied = taken
        else:
            cards.hands[seat].append(taken)

    def _clear_away(self):
        cards, state = self.cards, self.rig.state
        for seat in cards.hands.keys() - self.trusted:
            held = Counter(self.rig.table.state(Origin(seat))["view"]["hands"][seat - 1])
            for uid in [*cards.hands[seat]]:
                held[cards.piece[uid]] -= 1
                if held[cards.piece[uid]] < 0:
                    cards.used.append(cards.lift_tag(uid))
        if not (state["prompt"] and "Turn over" in state["prompt"]["text"]):
            for seat, wall in [*cards.walls]:
                if wall not in state["view"]["kastles"][seat - 1]["walls"]:
                    cards.used.append(cards.walls.pop((seat, wall)))
