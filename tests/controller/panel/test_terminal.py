import io
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from controller.panel.terminal import MOST_LINES, Terminal
from tests.controller.panel.rig import Heard
from tests.support.process import ROOT


def options(ids):
    return [{"id": option, "label": option.title()} for option in ids]


def asking(*ids, kind="action"):
    return {"prompt": {"kind": kind, "text": "What now?", "options": options(ids)}}


def shown(*steps):
    """What a terminal prints for these states and lines."""
    screen = io.StringIO()
    terminal = Terminal(Heard(), None, screen)
    for step in steps:
        terminal.on_speech({"text": step}) if isinstance(step, str) else terminal.on_state(step)
    terminal.start()
    terminal.close()
    return screen.getvalue().splitlines()


@contextmanager
def console():
    """A terminal on real pipes, with the far ends of its keyboard and screen."""
    (key_in, key_out), (screen_in, screen_out) = os.pipe(), os.pipe()
    with (
        os.fdopen(key_in, encoding="utf-8") as stdin,
        os.fdopen(screen_out, "w", encoding="utf-8") as stdout,
        os.fdopen(screen_in, encoding="utf-8") as screen,
        os.fdopen(key_out, "wb", 0) as keyboard,
    ):
        terminal = Terminal(heard := Heard(), stdin, stdout)
        terminal.start()
        yield terminal, heard, keyboard, screen
        terminal.close()


def read(screen, count):
    return [screen.readline().rstrip("\n") for _ in range(count)]


def test_the_choices_come_after_the_news_numbered_from_one():
    assert shown(asking("tar", "done"), "Bo's turn.") == ["Bo's turn.", "What now?", "1. Tar", "2. Done"]


def test_a_question_that_was_just_spoken_is_not_printed_twice():
    assert shown("Bo's turn. What now?", asking("done")) == ["Bo's turn. What now?", "1. Done"]


def test_options_that_are_numbers_keep_them():
    state = asking("2", "5")
    state["prompt"]["options"][1]["label"] = "Arc 5"
    assert shown(state) == ["What now?", "2", "5. Arc 5"]


def test_a_private_prompt_shows_only_its_public_text():
    assert shown({"prompt": {"kind": "pick", "text": "Ann is choosing."}}) == ["Ann is choosing."]


def test_a_name_cannot_steer_the_terminal_or_fake_a_line():
    assert shown("Zoë\x1b[2J\x9b1m\u202e\r\n\u2028wins\x07\ud800.") == ["Zoë [2J 1m wins ."]


def test_a_long_draw_list_waits_for_an_empty_line():
    with console() as (terminal, heard, keyboard, screen):
        terminal.on_state(asking(*"abcdefgh", kind="card"))
        assert read(screen, 2) == ["What now?", "Type its name, or press Enter for the list."]
        keyboard.write(b"\n")
        assert read(screen, 9)[-1] == "8. H"
        assert heard.entered == []


def test_choices_are_printed_when_they_change_and_a_menu_covers_the_prompt():
    with console() as (terminal, _, _, screen):
        terminal.on_state(asking("done"))
        assert read(screen, 2) == ["What now?", "1. Done"]
        terminal.on_table({"menu": {"text": "Menu.", "items": options(["settings"])}})
        assert read(screen, 2) == ["Menu.", "1. Settings"]
        terminal.on_table({"menu": None})
        assert read(screen, 2) == ["What now?", "1. Done"]
        terminal.on_state(asking("done"))
        terminal.close()
        terminal._stdout.close()
        assert screen.read() == ""


def test_typed_lines_reach_the_table_however_they_were_saved():
    with console() as (_, heard, keyboard, _):
        keyboard.write(b"\xef\xbb\xbf red knight \r\n\xff\n" + b"x" * 20_000 + b"\n2")
        keyboard.close()
        heard.wait_for(lambda: len(heard.entered) == 4)
    assert heard.entered == ["red knight", "\ufffd", "x" * 1000, "2"]


def test_a_screen_that_stops_reading_holds_up_nothing_and_learns_what_it_missed():
    with console() as (terminal, _, _, screen):
        for number in range(MOST_LINES * 5):
            terminal.on_speech({"text": f"{'long ' * 30}{number}"})
        terminal.on_speech({"text": "End."})
        lines = list(iter(screen.readline, "End.\n"))
    skipped = [int(line.split()[0]) for line in lines if "skipped" in line]
    assert skipped
    assert sum(skipped) + len(lines) - len(skipped) == MOST_LINES * 5


@pytest.mark.parametrize("stdin", [subprocess.PIPE, subprocess.DEVNULL], ids=["silent", "ended"])
def test_the_program_ends_cleanly_whatever_the_keyboard_does(stdin):
    program = (
        "import sys; from controller.panel.terminal import Terminal;"
        "t = Terminal(None, sys.stdin, sys.stdout); t.start(); t.on_speech({'text': 'Hello.'}); t.close()"
    )
    root = ROOT
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=stdin, stdout=subprocess.PIPE, cwd=root
    ) as run:
        assert (run.stdout.read(), run.wait()) == (b"Hello.\n", 0)
