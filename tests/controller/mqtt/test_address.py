import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.mqtt.address import BrokerAddress
from controller.mqtt.topics import check_table_name
from engines.core.errors import InvalidError


@pytest.mark.parametrize(
    ("url", "address", "shown"),
    [
        ("mqtt://club", BrokerAddress("club", 1883), "mqtt://club:1883"),
        (" MQTT://Club.local:1884/\n", BrokerAddress("club.local", 1884), "mqtt://club.local:1884"),
        (
            "mqtts://ann:s%2Fe@cret@club",
            BrokerAddress("club", 8883, "ann", "s/e@cret", True),
            "mqtts://club:8883",
        ),
        ("mqtt://ann@[::1]:9", BrokerAddress("::1", 9, "ann"), "mqtt://[::1]:9"),
    ],
)
def test_an_address_is_read_and_shown_without_its_login(url, address, shown):
    parsed = BrokerAddress.parse(url)
    assert (parsed, str(parsed)) == (address, shown)
    assert "cret" not in repr(parsed)


@pytest.mark.parametrize(
    ("url", "fault"),
    [
        ("club:1883", "does not begin with"),
        ("http://ann:hunter2@club", "does not begin with"),
        ("mqtt://ann:hunter2", "cannot be read"),
        ("mqtt://ann:hunter2/x@club", "cannot be read"),
        ("mqtt://ann:hunter2@club:0", "cannot be read"),
        ("mqtt://ann:hunter2@club:65536", "cannot be read"),
        ("mqtt://ann:hunter2@my..club", "cannot be read"),
        ("mqtt://", "cannot be read"),
        ("mqtt://club/hunter2", "goes on after the port"),
        ("mqtt://:hunter2@club", "no user"),
    ],
)
def test_a_bad_address_is_explained_and_never_quoted(url, fault):
    with pytest.raises(InvalidError, match=fault) as caught:
        BrokerAddress.parse(url)
    assert "hunter2" not in str(caught.value)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("a1.:@/[]%- \u2100é", max_size=12))
def test_any_address_is_refused_or_reads_back_from_its_public_form(rest):
    try:
        address = BrokerAddress.parse(f"mqtt://{rest}")
    except InvalidError:
        return
    assert BrokerAddress.parse(str(address)) == BrokerAddress(address.host, address.port)


@pytest.mark.parametrize("name", ["table", "7", "Room 2.b", "köök-1", "x" * 40])
def test_plain_table_names_are_kept(name):
    assert check_table_name(name) == name


@pytest.mark.parametrize("name", ["", "a/b", "+", "a#", "$SYS", "a\n", "a\0", " a", "a ", "\udc80", "x" * 41])
def test_a_table_name_cannot_bend_a_topic(name):
    with pytest.raises(InvalidError, match="cannot name a table"):
        check_table_name(name)
