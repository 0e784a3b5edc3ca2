from engines.core.event import Event


class Drew(Event):
    seat: int
    count: int = 1


def test_an_event_is_a_value_and_public_unless_it_has_an_audience():
    assert Drew(2) == Drew(2, 1, audience=None) != Drew(2, audience=(2,))
    assert len({Drew(2), Drew(2, 1), Drew(3)}) == 2
