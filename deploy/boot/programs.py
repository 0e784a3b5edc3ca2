"""Checks of what the installer puts on the card: a new release over the first, and the optional extras."""

import io
import wave

from PIL import Image, ImageDraw

from controller.voice.audio import SAMPLE_BYTES, SAMPLE_RATE
from controller.voice.espeak import EspeakLibrary
from deploy.boot.bench import NO_CLOUD_INIT, Bench
from deploy.boot.claims import expect
from deploy.boot.room import Room


def upgrade(bench: Bench) -> None:
    """The installer upgrades a running first release, and its game goes on."""
    with bench.boot(NO_CLOUD_INIT) as table:
        machine = table.machine
        table.wait_until_started()
        before = table.begin_game()
        process, code = table.unit("MainPID"), machine.run("cat /var/lib/tablecrier/code")
        expect("the first release runs", "reason" in table.get("players"))
        print(machine.run("/source/deploy/install --wheels /wheels"))
        is_new = table.unit("MainPID") != process and isinstance(table.get("players"), list)
        expect("the new release runs", is_new)
        after = table.get("state")
        same = all(after["view"][key] == before["view"][key] for key in ("monsters", "walls", "towers"))
        expect(
            "the game is where it was", same and after["prompt"]["kind"] == before["prompt"]["kind"], after
        )
        expect("the table code is kept", machine.run("cat /var/lib/tablecrier/code") == code)
        expect("play goes on", table.answer()["revision"] > before["revision"])
        table.expect_health()
        waits = machine.run("systemctl show --value --property=After mosquitto")
        expect("Mosquitto no longer waits for a network", "network" not in waits, waits)
        starts = machine.run("nmcli --get-values connection.autoconnect connection show tablecrier-hotspot")
        expect("the hotspot no longer starts by itself", starts == "no", starts)


def extras(bench: Bench) -> None:
    """Piper, the camera's reader and the recognizer work inside the service's sandbox."""
    with bench.boot(NO_CLOUD_INIT, "systemd.mask=NetworkManager.service") as table:
        room = Room(table.machine)
        table.wait_until_started()
        room.expect("table is ready")
        voice = table.get("health")["parts"]["voice"]
        expect("the voice is Piper", voice["ok"] and "Piper" in voice["detail"], voice)
        table.machine.unplug("loudspeaker")  # or Piper would take the processor from the others
        seen = table.post("see?game=castle-panic", _photo("Red Archer"))
        expect("it names the card in a photo", seen.get("piece") == "red-archer", seen)
        heard = table.post("hear", _recording("Whose turn is it?"))
        expect("it hears a phrase", "turn is it" in heard.get("heard", "").casefold(), heard)


def _photo(title: str) -> bytes:
    picture, file = Image.new("RGB", (480, 640), "white"), io.BytesIO()
    ImageDraw.Draw(picture).text((240, 120), title, "black", anchor="mm", font_size=48)
    picture.save(file, "PNG")
    return file.getvalue()


def _recording(words: str) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, SAMPLE_BYTES, SAMPLE_RATE, 0, "NONE", ""))

        def keep(samples: bytes) -> bool:
            sound.writeframes(samples)
            return True

        EspeakLibrary().speak(words, 150, keep)
    return file.getvalue()
