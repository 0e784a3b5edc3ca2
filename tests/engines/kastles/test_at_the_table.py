"""Kastles on the real table, with tagged cards."""

import re
from collections import Counter

import pytest

from controller.table.origin import Origin
from tests.engines.kastles.real_cards import RealCards
from tests.support.table import Rig

PLAYERS = [{"name": "Ann"}, {"name": "Bo", "seat": "trusted"}, {"name": "Cy", "seat": "computer"}]
SEATS = {"Ann": 1, "Bo": 2, "Cy": 3}
TRUSTED = 2
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


class Friends:
    """They do what the loudspeaker says with the real cards, and scan what it asks for."""

    def __init__(self, rig, seed):
        self.rig = rig
        self.cards = RealCards(rig, len(PLAYERS), seed)
        self.random = self.cards.random
        self.spied = None
        self.loaded, self.layer = [], None
        self.follow(rig.start("kastles", PLAYERS, chance={"cards": "table"}))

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
        if discard := re.search(r"Bo, discard (one card|your whole hand)|Bo is out", heard):
            hand = cards.hands[TRUSTED]
            cards.used += [hand.pop() for _ in range(1 if discard[1] == "one card" else len(hand))]
        self._clear_away()
        for who, walls in re.findall(r"(\w+)'s Jackos? ha\w+ rebuilt walls? ([\d, and]+)", heard):
            for wall in re.findall(r"\d", walls):
                cards.walls[SEATS[who], int(wall)] = cards.top(self.rig.view)
        for count in re.findall(r"Bo, draw (\w+)", heard):
            cards.hands[TRUSTED] += [cards.top(self.rig.view) for _ in range(COUNTS[count])]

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
        for seat in (1, 3):
            held = Counter(self.rig.table.state(Origin(seat))["view"]["hands"][seat - 1])
            for uid in [*cards.hands[seat]]:
                held[cards.piece[uid]] -= 1
                if held[cards.piece[uid]] < 0:
                    cards.used.append(cards.lift_tag(uid))
        if not (state["prompt"] and "Turn over" in state["prompt"]["text"]):
            for seat, wall in [*cards.walls]:
                if wall not in state["view"]["kastles"][seat - 1]["walls"]:
                    cards.used.append(cards.walls.pop((seat, wall)))


def play_by_scans(folder, seed):
    with Rig(folder) as rig:
        friends = Friends(rig, seed)
        for _ in range(3000):
            if rig.state["result"]:
                break
            friends.step()
            if not rig.table.table()["can"]["back"]:
                real = [len(hand) for hand in friends.cards.hands.values()]
                assert real == rig.view["hand_sizes"]
        assert len(rig.state["result"]["winners"]) == 1
        return friends.cards.shuffles


def test_a_whole_game_by_scans_refuses_no_card_that_is_really_there(tmp_path):
    assert play_by_scans(tmp_path, seed=1), "the game should outlast the deck"


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path) as rig:
        yield rig


def test_a_nudged_card_is_neither_more_ammo_nor_the_fallen_wall(rig):
    position = {"kastles": [{"catapults": 1}, {"walls": [1, 2]}]}
    rig.start("kastles", [PLAYERS[1], PLAYERS[1]], chance={"cards": "table"}, position=position)
    first, second = rig.enroll("saboteur", "kastles"), rig.enroll("saboteur", "kastles")
    rig.press("fire")
    assert "that makes 5" in rig.scan(first)
    assert "just been used" in rig.scan(first)
    rig.scan(second)
    assert "Turn over" in rig.press("2", "select")
    assert "just been used" in rig.scan(second)


def test_a_game_resumes_in_the_middle_of_an_attack(rig):
    position = {"hands": [["dragon", "moat"], ["wizard"]], "kastles": [{}, {"walls": [1, 2]}]}
    rig.start("kastles", position=position)
    rig.lay("dragon")
    assert "Ann's Dragon is flying at Bo's walls 1 and 2." in rig.restart()
    assert "Bo's Wizard turns Ann's Dragon away" in rig.lay("wizard")


def test_undo_does_not_change_what_a_virtual_wall_was(rig):
    rig.start(
        "kastles", position={"hands": [["flaming-arrow", "moat"], []], "kastles": [{}, {"gunpowder": [1]}]}
    )
    rig.lay("flaming-arrow")
    before, fell = rig.view, rig.press("done")
    rig.press("undo")
    assert rig.view == before
    assert rig.press("done") == fell and "Bo's wall 1 was" in fell
