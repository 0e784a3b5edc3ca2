"""The documented counts of stickers are those of the boxes' data."""

import re
from collections import Counter

from controller.table.tags.kit import command_pieces
from engines.catalog import GAMES
from tests.support.process import ROOT

PAGE = (ROOT / "hardware/stickers.md").read_text("utf-8")


def rows(numbers):
    found = re.findall(r"^\| ([^|]+) \|" + r" (\d+) \|" * numbers + "$", PAGE, re.M)
    return {name: [int(each) for each in counts] for name, *counts in found}


def pieces(*games):
    return {(piece.box, piece.id): piece for game in games for piece in GAMES[game].pieces.values()}.values()


def needed(*games):
    return sum(piece.count for piece in pieces(*games))


def test_each_box_has_its_count_of_cards_and_tokens():
    counts = Counter()
    for piece in pieces(*GAMES):
        is_token = piece.group in ("Monsters", "Effect tokens", "Equipment")
        counts[GAMES[piece.box].title, is_token] += piece.count
    boxes = {title: [counts[title, False], counts[title, True]] for title, _ in counts}
    assert rows(3) == {title: [*each, sum(each)] for title, each in boxes.items()}


def test_each_choice_of_games_has_its_total():
    assert rows(1) == {
        "Engines of War, with Castle Panic": [needed("engines-of-war")],
        "The Wizard's Tower, with Castle Panic": [needed("wizards-tower")],
        "Kids' Citadels alone": [needed("kids-citadels")],
        "Engines of War, Kastles and both Citadels games": [
            needed("engines-of-war", "kastles", "citadels", "kids-citadels")
        ],
        "Every game": [needed(*GAMES)],
        "Every command card, if you want them": [len(command_pieces(None))],
    }


def test_the_parts_list_buys_enough_for_everything():
    (bought,) = re.findall(r"\| (\d+) NTAG213 stickers", (ROOT / "hardware/README.md").read_text("utf-8"))
    assert int(bought) >= needed(*GAMES) + len(command_pieces(None))


def test_the_table_for_four_adds_up():
    page = (ROOT / "hardware/README.md").read_text("utf-8")
    rows = [list(map(int, row)) for row in re.findall(r"\| (\d+) \| (\d+) \| (\d+) \|$", page, re.MULTILINE)]
    assert all(count * each == price for count, each, price in rows)
    assert f"| Total | | | {sum(price for *_, price in rows)} |" in page
