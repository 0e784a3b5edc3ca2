from controller.table.game.news import News, word
from engines.core.event import Event
from engines.core.line import Line


class Said(Event):
    words: str


def narrate(events):
    return [Line(event.words) for event in events]


def test_a_secret_keeps_its_place_among_the_public_lines():
    events = [
        Said("a", audience=(1,)),
        Said("b"),
        Said("c", audience=(2,)),
        Said("d"),
        Said("e", audience=(1,)),
    ]
    assert word(events, narrate, [1, 2]) == [News(Line(each.words), each.audience) for each in events]


def test_a_secret_does_not_split_public_events_that_are_told_as_one():
    def as_one(events):
        return [Line(" ".join(event.words for event in events))]

    events = [Said("a"), Said("b", audience=(1,)), Said("c"), Said("the computer's", audience=(2,))]
    assert word(events, as_one, [1]) == [News(Line("a c")), News(Line("b"), (1,))]
