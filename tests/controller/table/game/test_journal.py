import pytest

from controller.table.game.journal import Journal, entries_of
from controller.table.game.news import News
from controller.table.origin import Origin
from controller.table.storage.game_file import GameFile, Page, Step
from engines.catalog import GAMES
from engines.core.line import Line
from engines.core.match import Save
from engines.core.testing.speech import check_words
from tests.support.play import play, players_for


def journal(rig, seat=None, after=0):
    return rig.table.journal(Origin(seat), after)


@pytest.mark.parametrize("game", GAMES)
def test_the_journal_is_a_story_that_survives_a_restart_and_follows_undo_and_redo(rig, game):
    rig.start(game, players_for(game))
    stories = [journal(rig, 1)]
    for seed in range(25):
        play(rig, 1, seed)
        stories.append(journal(rig, 1))
    whole, public = stories[-1], journal(rig)
    assert [entry for entry in whole if entry in public] == public
    for field in ("id", "turn"):
        assert [entry[field] for entry in whole] == sorted(entry[field] for entry in whole)
    assert len({entry["id"] for entry in whole}) == len(whole) and len({e["seat"] for e in whole}) > 2
    for entry in whole:
        check_words(entry["text"])
        assert "?" not in entry["text"] and "Choice" not in entry["text"]
    rig.press("repeat", "threats", "menu", "back")
    rig.restart()
    for story in reversed(stories[-6:]):
        assert journal(rig, 1) == story
        rig.press("undo")
    rig.press(*["redo"] * 6)
    assert journal(rig, 1) == whole


def test_only_its_own_key_adds_a_seats_secrets(rig):
    rig.start("citadels")
    public, ann, bo = (journal(rig, seat) for seat in (None, 1, 2))
    secrets = [{entry["text"] for entry in own if entry not in public} for own in (ann, bo)]
    assert all(secrets) and secrets[0] != secrets[1]


def test_a_reader_that_asks_for_later_entries_gets_what_replaced_an_undone_move(rig):
    rig.start("castle-panic")
    rig.answer("done")
    last = journal(rig)[-1]["id"]
    assert journal(rig, after=last) == []
    rig.press("undo")
    kept = journal(rig)
    rig.restart()
    rig.press("discard", "select")
    assert journal(rig) == kept + journal(rig, after=last) != kept


def test_with_no_game_there_is_no_story(rig):
    assert journal(rig) == [] and rig.press("earlier") == "Nothing earlier."


def test_earlier_and_later_step_through_the_journal(rig):
    rig.start("castle-panic")
    rig.answer("done")
    *_, earlier, last = (entry["text"] for entry in journal(rig))
    assert [rig.press(key) for key in ("earlier", "earlier", "later", "later")] == [
        last,
        earlier,
        last,
        "Nothing later.",
    ]


def test_since_my_last_turn_is_what_mattered_to_this_seat_after_it(tmp_path):
    def turn(seat):
        return News(Line("A turn.", opens_turn=seat))

    def gist(words, concerns=(), audience=None):
        return News(Line("News.", gist=words, concerns=concerns), audience)

    news = [gist("set-up"), turn(1), gist("my own"), turn(2), gist("for all"), gist("for Bo", (2,))]
    news += [turn(3), gist("secret", audience=(1,)), gist("for Ann", (1,)), turn(1)]
    file = GameFile(tmp_path / "1.sqlite")
    file.add(Step(Save({}), page=Page(0, entries_of(news, 0, 4))))
    since = Journal(file, retell=None).since_last_turn
    assert since(1, 1) == ["for all", "secret", "for Ann"] and since(1, None) == ["for all", "for Ann"]
    assert since(3, 3) == []
    file.database.close()
