"""The six phases, the decks, and the end of the game."""

import pytest

from tests.engines.castle_panic.scenario import DRAW, SLAYER, base, cards_of, engines, without

FULL = "tar missing barbarian brick brick brick"


def test_only_the_active_player_draws_up():
    game = base(hand="tar", other="brick", phase="draw-up")
    assert [len(hand) for hand in game["hands"]] == [6, 1] and game.asks == "action"


@pytest.mark.parametrize("hand", [FULL, f"{FULL} mortar"])
def test_a_full_or_overfull_hand_draws_nothing_and_keeps_its_cards(hand):
    assert base(hand=hand, phase="draw-up").hand(1) == hand.split()


def test_a_real_draw_is_scanned_and_given_the_first_free_slot():
    game = base(hand="tar missing", slots=[[1, 3], []], phase="draw-up", cards="table")
    assert game.asks == "card" and "tar" not in game.options
    game.play("red-hero").says("Red Hero", "slot 2")
    assert game.hand(1) == ["tar", "red-hero", "missing"]


def test_an_empty_deck_is_reshuffled_only_when_a_draw_needs_a_card():
    discards = {"castle": cards_of("castle-panic", "castle", but=f"{FULL} mortar")}
    game = base(hand=FULL[4:], other="tar", discards=discards, phase="draw-up")
    assert (
        game.hand(1)[-1] == "mortar" and game["deck_sizes"] == {"castle": 0} and game["discards"] == discards
    )
    game.play("discard", "brick").says("reshuffled")
    assert game["discards"] == {"castle": []} and game["deck_sizes"] == {"castle": 42}


def test_one_card_may_be_discarded_and_replaced():
    game = base(hand="tar brick", cards="table").play("discard", "tar", "red-hero")
    assert game.hand(1) == ["red-hero", "brick"] and game["discards"] == {"castle": ["tar"]}
    assert "discard" not in game.options


def test_solo_discards_two_together_before_either_is_replaced():
    game = base(hand="tar brick mortar", players=1, cards="table").play("discard", "tar")
    assert game.asks == "discard" and "done" in game.options
    assert game.play("brick", "red-hero", "blue-hero").hand(1) == ["red-hero", "blue-hero", "mortar"]
    assert game.options == ["done"]


def test_a_trade_is_one_card_for_one():
    game = base(hand="tar brick", other="missing mortar").play("trade", "tar", "mortar")
    assert game["hands"] == [["mortar", "brick"], ["missing", "tar"]]


@pytest.mark.parametrize(("players", "trades"), [(1, 0), (2, 1), (3, 1), (5, 1), (6, 2)])
def test_the_number_of_trades_depends_on_the_players(players, trades):
    game = base(hand="tar", other="brick", players=players).play(*["trade"] * trades)
    assert "trade" not in game.options


def test_six_players_may_trade_with_two_partners():
    game = base(players=6, hands=[["tar"], ["brick"], ["mortar"], [], [], []])
    assert game.play("trade").options == ["seat-2", "seat-3"]
    assert game.play("seat-2", "trade", "seat-3")["hands"][:3] == [["mortar"], ["tar"], ["brick"]]


@pytest.mark.parametrize("hands", [[["tar"], []], [[], ["tar"]]])
def test_an_empty_hand_cannot_trade(hands):
    assert "trade" not in base(hands=hands).options


def test_a_phase_is_no_longer_offered_once_a_later_one_has_begun():
    game = base("orc 1 archer", hand="red-archer tar brick", other="mortar")
    assert {"discard", "trade"} <= set(game.options)
    assert "discard" not in game.play("trade", "brick").options
    played = base("orc 1 archer", hand="red-archer tar", other="mortar").play("red-archer")
    assert played.options == ["done", "tar"] and "over" in played.refusal("trade")


def test_a_turn_moves_the_monsters_draws_two_tokens_and_passes_left():
    game = base("orc 1 archer", players=3, seat=3).play("done")
    assert game.monsters == ["orc 1 knight"] and game.asks == "token"
    assert game.play("troll").asks == "die"
    game.play(5).says("5", "blue", "Forest")
    game.play("goblin", 2).says("Ann's turn")
    assert game.monsters[1:] == ["troll 5 forest", "goblin 2 forest"] and game["seat"] == 1


def test_a_short_pile_gives_what_it_has_and_turns_then_go_on_without_phase_6():
    game = base(pile={"troll": 1}, **DRAW).play("troll", 1)
    assert (game.asks, game.asked) == ("action", 2)
    assert (game.play("done").asks, game.asked, game.monsters) == ("action", 1, ["troll 1 archer"])


def test_everyone_wins_when_the_pile_and_the_board_are_empty():
    game = base("goblin 1 archer", hand="red-archer", pile={}, towers=[4]).play("red-archer").says("Victory")
    assert game.winners == [1, 2]
    assert game["trophies"] == [[], []] and game["token_discards"]["goblin"] == 6


def test_an_empty_board_is_no_win_while_tokens_remain():
    assert base("goblin 1 archer", hand="red-archer", pile={"healer": 1}).play("red-archer").winners is None


def test_the_game_is_lost_the_moment_the_last_tower_falls_whatever_walls_stand():
    game = base("troll 1 castle", towers=[2]).play("done").says("last Tower")
    assert game.winners == [] and len(game["walls"]) == 6


def test_the_last_monster_dying_on_the_last_tower_is_a_loss():
    assert base("goblin 1 castle", towers=[2], pile={}).play("done").winners == []


def test_the_keep_is_no_tower():
    game = engines("troll 1 castle", towers=[2]).play("done")
    assert game.winners == [] and game["keep"]["standing"]


def test_master_slayer_gives_the_token_to_whoever_deals_the_killing_blow():
    game = base("troll 1 archer health=1", "healer 2 castle", hand="red-archer barbarian", options=SLAYER)
    game.play("red-archer", "barbarian")
    assert game["trophies"] == [["troll", "healer"], []] and game["scores"] == [7, 0]


def test_kills_by_wall_tower_or_boulder_are_nobody_s():
    goblins = ("goblin 1 swordsman", "goblin 3 castle", "goblin 6 forest")
    game = base(*goblins, options=SLAYER).play("done", "giant-boulder", 6)
    assert game.monsters == [] and game["trophies"] == [[], []]


@pytest.mark.parametrize(
    ("trophies", "winners"),
    [
        ([["orc"], ["goblin-king"]], [2]),
        ([["orc"], ["troll"]], [1]),
        ([["orc"], ["orc", "goblin"]], [1, 2]),
    ],
    ids=["most points", "then most trophies", "then shared"],
)
def test_the_master_slayer_is_found_after_a_win(trophies, winners):
    game = base("goblin 1 archer", hand="red-archer", pile={}, trophies=trophies, options=SLAYER)
    assert game.play("red-archer").says("Master Slayer").winners == winners


def test_a_loss_is_not_scored():
    game = base("orc 1 castle", towers=[2], trophies=[["troll"]], options=SLAYER).play("done")
    assert game.winners == [] and game.match.result.scores == ()


def test_a_trusted_seat_is_instructed_and_not_waited_for():
    game = base(players=["trusted", "trusted"], cards="table", phase="draw-up").says("Draw up to six")
    assert game.asks == "action" and game["hands"] == [None, None]
    assert game.play("done", "plague-archers").says("Archers").asks == "token"


def test_a_trusted_seat_is_refused_only_cards_whose_every_copy_is_elsewhere():
    game = base("troll 1 archer", players=["trusted", "tracked"], other="tar red-archer", cards="table")
    assert "Tar" in game.refusal("tar")
    assert "red-archer" in game.play("red-archer", "red-archer").options


def test_a_trusted_seat_shows_what_it_trades_with_a_tracked_one():
    game = base(players=["trusted", "tracked"], other="tar", cards="table", walls=without(1))
    assert game.play("trade", "brick")["hands"] == [None, ["brick"]]
