"""Run by MicroPython: a Pico's pins, bus and clock, with emulated chips, and then the real main.py.

Arguments: the board's files, the repository, and the pipes for the rig's orders and our answers.
"""

import json
import select
import sys

FLASH, REPOSITORY, ORDERS, ANSWERS = sys.argv[1:]
TICKS = 1 << 30


def load_emulator():
    sys.path[:] = [REPOSITORY]
    from controller.readers.emulator.chip import Clock
    from tests.controller.readers.faults import FaultyChip

    sys.modules.clear()  # from here on, only what was copied to the board can be imported
    sys.path[:] = [FLASH]
    clock = Clock()
    return clock, [FaultyChip(clock) for _ in range(8)]


clock, chips = load_emulator()
pins = __import__("firmware.pins").pins
levels = {}
orders, answers = open(ORDERS, "rb"), open(ANSWERS, "wb")  # noqa: PTH123, SIM115
waiting = select.poll()
waiting.register(orders, select.POLLIN)
answer_at = []


def obey(order, *arguments):
    if order == "lay":
        chips[arguments[0]].lay(*arguments[1:])
    elif order == "inject":
        chips[arguments[0]].inject(arguments[1])
    else:
        answer_at.append(clock.now + arguments[0] * 1000)


def serve_rig():
    while waiting.poll(0):
        line = orders.readline()
        if not line:
            sys.exit()
        obey(*json.loads(line))
    if answer_at and clock.now >= answer_at[0]:
        answer_at.pop(0)
        answers.write(json.dumps([chip.registers[0x26] for chip in chips]) + "\n")


class Machine:
    class Pin:
        OUT = 1

        def __init__(self, number, mode=None, value=None):
            self.number = number
            levels[number] = value

        def value(self, level):
            levels[self.number] = level
            if self.number == pins.RESET and not level:
                for chip in chips:
                    chip.reset()

    class SPI:
        def __init__(self, bus, baudrate, *, sck, mosi, miso):
            # The RP2040 offers each SPI signal on every fourth pin, with the buses alternating by eights.
            assert [(pin.number // 8 % 2, pin.number % 4) for pin in (miso, sck, mosi)] == [
                (bus, signal) for signal in (0, 2, 3)
            ]

        def write_readinto(self, sent, received):
            (selected,) = [index for index in range(8) if levels[pins.SELECTS[index]] != 1]
            received[:] = bytes(chips[selected].xfer2(list(sent)))
            if sent[0] == 0x14 << 1:
                assert sum(chip.field_is_on for chip in chips) <= 1


class Time:
    sleep_us = clock.sleep_us

    def ticks_ms():
        return (clock.now // 1000 - 500) % TICKS  # wraps half a second after boot

    def ticks_diff(later, earlier):
        return (later - earlier + TICKS // 2) % TICKS - TICKS // 2


class Select:
    POLLIN = select.POLLIN

    class poll:
        """Waits one real millisecond, and counts it as the whole timeout."""

        def __init__(self):
            self.real = select.poll()
            self.register = self.real.register

        def poll(self, timeout):
            serve_rig()
            ready = self.real.poll(1)
            clock.sleep_us(50 if ready else timeout * 1000)
            return ready


sys.modules.update({"machine": Machine, "time": Time, "select": Select})
with open(FLASH + "/main.py") as main:  # noqa: PTH123
    exec(main.read(), {"__name__": "__main__"})
