import re
import tomllib
import unicodedata
from itertools import product
from pathlib import Path

import pytest

from controller.cli.arguments import parser
from controller.cli.simulate import check_players
from controller.readers.settings import HubPad, SpiPad
from controller.settings import Settings, load, speech_alone
from controller.settings_reader import keys
from controller.table.ports import Role
from engines.core.errors import InvalidError
from tests.support.process import ROOT

EVERY_KEY = Path(__file__).with_name("settings-format-1.toml")


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "settings.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(tmp_path / "settings.toml")

    return read


def written(data, prefix=""):
    for name, value in data.items():
        yield prefix + name
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict):
                yield from written(inner, f"{prefix}{name}.")


def test_a_file_of_the_first_format_sets_every_key_and_still_opens():
    settings = load(EVERY_KEY)
    assert set(written(tomllib.loads(EVERY_KEY.read_text("utf-8")))) <= set(keys(Settings))
    assert (settings.table, settings.data_dir) == ("Café 2", EVERY_KEY.parent / "games")
    assert settings.readers.spi.pads == (SpiPad(role=Role.LOOK, name="left", gain=43, bus=1, device=2),)
    assert settings.readers.hubs[0].pads == (HubPad(name="Ann's", gain=38, socket=8),)
    assert settings.readers.keyboards[0].spelling == "decimal-reversed"
    assert list(settings.panel.pins.values()) == list(range(2, 12))


def test_an_empty_file_is_the_defaults_and_a_bare_heading_fits_the_usual_wiring(read):
    assert read("") == Settings()
    settings = read("[readers.spi]\n[[readers.hubs]]\n[panel.buttons]")
    assert [pad.path for pad in settings.readers.spi.pads] == ["/dev/spidev0.0", "/dev/spidev0.1"]
    assert [pad.socket for pad in settings.readers.hubs[0].pads] == [1, 2]
    assert list(settings.panel.pins) == ["buttons.next", "buttons.select", "buttons.back"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: f"```toml\n{text}```\n".replace(" = ", "\u00a0=\u2009").encode(),
        lambda text: re.sub(r'"(.*?)"', "\u201c\\1\u201d", text).encode(),
        lambda text: re.sub(r"= (\d+)", r'= "\1"', text).encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("hold_ms", "Hold-MS").replace('"look"', '" Look "').encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, save):
    text = EVERY_KEY.read_text("utf-8")
    assert read(save(text)) == read(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[web]\nprot = 80", "web.prot is not a setting. Did you mean port?"),
        (
            "[web]\ndata_dir = 'x'",
            "web.data_dir is not a setting. It belongs at the top, before any section.",
        ),
        ("[panel.buttons]\nhold_ms = 500", "panel.buttons.hold_ms is not a setting. It belongs under panel."),
        ("[panel.buttons]\ntitle = 'x'", "panel.buttons.title is not a setting."),
        ("[web]\nport = 'eighty'", "web.port must be a whole number from 0 to 65535."),
        ("[readers.hubs]", "readers.hubs must be sections that each start [[readers.hubs]]."),
        ("[[readers.keyboards]]", "readers.keyboards[1].device is missing."),
        ("[[readers.spi.pads]]\nrole = 'peek'", "readers.spi.pads[1].role must be play or look."),
        ("[[readers.spi.pads]]\ngain = 40", "readers.spi.pads[1].gain must be 18, 23, 33, 38, 43 or 48."),
        ("[readers.spi]\nreset_pin = 1", "reset_pin must be a whole number from 2 to 27 or 0. It is a GPIO"),
        ("[[readers.hubs]]\n[[readers.hubs.pads]]\nsocket = 9", "socket must be a whole number from 1 to 8."),
        pytest.param("[[readers.spi.pads]]\nrole = 0x" + "F" * 5000, "role must be play or", id="long hex"),
        pytest.param("table = " + "[" * 5000, "brackets inside brackets", id="deep"),
        ("[readers.spi]\n[panel.buttons]\nnext = 8", "panel.buttons.next is GPIO 8, which readers.spi uses"),
        ("[readers.spi]\n[panel.status_light]\npin = 25", "readers.spi uses for reset"),
        ("[panel]\nnumber_pad = 'x'\n[[readers.keyboards]]\ndevice = 'x'", "is also in readers.keyboards"),
        ("data_dir = '~no-such-user/x'", "data_dir must be a path that can exist"),
        ('data_dir = "a\\u0000"', "data_dir must be a path that can exist"),
        ("data_dir = ''", "data_dir must be a path that can exist"),
        ("table = 'a/b'", "cannot name a table"),
        ("[mqtt]\nurl = 'http://me:secret@host'", "mqtt: The broker's address does not begin with mqtt://"),
        ("format = 2\nnew = 1", "written for a newer tablecrier"),
        ("table = table", "line 1"),
    ],
)
def test_a_mistake_is_reported_with_its_key_and_its_mend(read, text, reason):
    with pytest.raises(InvalidError, match=re.escape(reason)) as caught:
        read(text)
    assert "secret" not in str(caught.value)


ABSURD = ["-1", "1" + "0" * 20, "9" * 5000, "-" + "9" * 5000, "9_" * 5000 + "9", "0x" + "F" * 5000]
ABSURD += ["nan", "inf", "-inf", "1e999", "0.5", "9" * 5000 + ".0", f'"{"9" * 5000}"', "true"]


def test_an_absurd_number_in_any_key_is_refused_with_the_key_and_its_range(read):
    text = EVERY_KEY.read_text("utf-8")
    numbers = list(re.finditer(r"^(\w+) = (\d+)$", text, re.MULTILINE))
    assert len(numbers) == 23
    for number, absurd in product(numbers, ABSURD):
        with pytest.raises(InvalidError) as caught:
            read(text[: number.start(2)] + absurd + text[number.end(2) :])
        (reason,) = caught.value.reasons
        assert re.search(rf"\b{number[1]} (must be .*\d+ (to|or) \d+|is above 1)", reason), reason
        assert len(reason) < 400


def test_an_absurd_number_in_any_flag_is_refused_with_the_flag_and_its_range(capsys):
    def numeric(command, words):
        for action in command._actions:
            if isinstance(action.choices, dict) and not action.option_strings and action.nargs:
                for name, inner in action.choices.items():
                    yield from numeric(inner, [*words, name])
            elif action.option_strings and action.type not in (None, str, Path):
                yield words, action.option_strings[0]

    main = parser()
    flags = list(numeric(main, []))
    assert {"--port", "--players", "--pause", "--games", "--listen"} <= {flag for _, flag in flags}
    for (words, flag), absurd in product(flags, ["-1", "9" * 20, "9" * 5000, "nan", "inf"]):
        if flag == "--players" and absurd in ("-1", "9" * 20):
            with pytest.raises(InvalidError, match=r"takes \d to \d players"):
                check_players("kastles", int(absurd))
            continue
        with pytest.raises(SystemExit):
            main.parse_args([*words, f"{flag}={absurd}"])
        assert re.search(rf"{flag}: use .* from \d+ to \d+$", capsys.readouterr().err)


def test_every_mistake_is_reported_at_once(read):
    with pytest.raises(InvalidError) as caught:
        read("tabel = 'x'\n[web]\nport = 99999\n[panel]\nhold_ms = 1")
    assert len(caught.value.reasons) == 3


def test_the_loudspeaker_is_found_in_a_file_that_is_broken_elsewhere(tmp_path):
    (tmp_path / "broken.toml").write_text("oops\n[speech] # sound\ndevice = 'USB'\n[web\n")
    assert speech_alone(tmp_path / "broken.toml").device == "USB"
    assert speech_alone(tmp_path / "absent.toml").device == ""


def test_the_manual_lists_every_key_and_no_other_and_its_examples_load(read):
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    listed = re.findall(r"^\| `([a-z0-9_.]+)` \|", page, re.MULTILINE)
    assert {*listed, "web", "mqtt", "speech", "readers", "panel", "listening", "camera"} == set(
        keys(Settings)
    )
    examples = [
        example
        for path in (ROOT / "docs" / f"{name}.md" for name in ("settings", "readers", "controls", "install"))
        for example in re.findall(r"```toml\n(.*?)```", path.read_text("utf-8"), re.DOTALL)
    ]
    assert examples
    assert all(read(example) != Settings() for example in examples)
