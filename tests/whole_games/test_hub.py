"""A whole game through the real firmware, under MicroPython, and real pyserial, with faults all the way."""

from collections import Counter
from itertools import cycle

from tests.controller.readers.faults import DEATHS, GARBLES
from tests.controller.readers.recorder import C, wait_until
from tests.firmware.hub_rig import HubRig
from tests.support.dealer import Dealer
from tests.whole_games.ledger import Ledger

FAULT_EVERY = 5


def plainly(hub, uid):
    hub.lay("play", uid)


def then_replugged(hub, uid):
    hub.lay("play", uid)
    hub.unplug()
    hub.plug_in()
    hub.pico.run(1500)


def while_unplugged(hub, uid):
    hub.unplug()
    hub.put("play", uid)
    hub.plug_in()


def as_it_reboots(hub, uid):
    hub.put("play", uid)
    hub.reboot()


def lifted_before_a_line_gets_through(hub, uid):
    hub.muted = True
    for uids in ([uid], []):
        hub.put("play", *uids)
        hub.pico.run(500)
    hub.muted = False


def on_top_of_another(hub, uid):
    hub.put("play", uid, C)
    hub.pico.run(1000)
    hub.lay("play", None)  # what is left of a stack is never played
    hub.lay("play", uid)


def during(fault):
    def lay(hub, uid):
        hub.inject("play", fault)
        hub.put("play", uid)
        hub.pico.run(300)
        hub.inject("play", None)

    return lay


def then_dead(fault):
    def lay(hub, uid):
        hub.lay("play", uid)
        hub.inject("play", fault)
        wait_until(lambda: hub.part.pads[1].presence.dead)
        hub.inject("play", None)
        hub.wait_for("play", uid)

    return lay


FAULTS = [
    *(then_replugged, while_unplugged, as_it_reboots, lifted_before_a_line_gets_through, on_top_of_another),
    *map(during, (*GARBLES, "lost-replies", "deaf", "spontaneous-reset")),
    *map(then_dead, DEATHS),
]


def test_a_game_through_a_faulty_hub_loses_and_doubles_no_placement(rig, tmp_path):
    dealer, ledger, faults, used = Dealer("castle-panic"), Ledger(rig), cycle(FAULTS), Counter()
    dealer.enroll(rig.folder)
    rig.start("castle-panic", chance={"cards": "table", "tokens": "table"})
    with HubRig(ledger, tmp_path) as hub:
        hub.noise = 0.1
        for state, choice in ledger.moves():
            for uid in dealer.next_tags(state, choice):
                if ledger.laid[-1:] == [("play", uid)]:
                    hub.lay("play", None)
                ledger.expect("play", uid)
                lay = plainly if len(ledger.laid) % FAULT_EVERY else next(faults)
                lay(hub, uid)
                used[lay] += 1
                ledger.balance()
        hub.pico.run(2000)  # the last piece lies there, and must not come again
    assert ledger.arrived == ledger.laid
    assert (ledger.refusals, set(used), hub.spoiled > 100) == (0, {plainly, *FAULTS}, True)
    deaths = sum(used[lay] for lay in FAULTS[-len(DEATHS) :])
    assert ledger.notices.count("The play pad is not answering. Check its wires.") == deaths
