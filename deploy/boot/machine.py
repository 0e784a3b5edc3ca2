"""One run of the emulated machine, from power-on to power-off. It has no network."""

import base64
import json
import os
import re
import shlex
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from deploy.boot import disk
from deploy.boot.claims import FailedError, wait_for

USB: dict[str, dict[str, Any]] = {
    "loudspeaker": {"driver": "usb-audio", "port": "1", "audiodev": "room", "buffer": 96000},
    "keypad": {"driver": "usb-kbd", "port": "2", "display": "keypad-screen"},
    "reader": {"driver": "usb-kbd", "port": "3", "display": "reader-screen"},
    "earphone": {"driver": "usb-audio", "port": "4", "audiodev": "ear", "buffer": 96000},
    "pad": {"driver": "usb-serial", "port": "4", "chardev": "pad"},
}
_AT_POWER_ON = ("loudspeaker", "keypad", "reader")
_KERNEL = (
    "root=/dev/vda rw console=ttyS0 quiet panic=-1 systemd.wants=check-shell.service "
    "systemd.default_timeout_start_sec=600"
)
_FASTER = (
    "norandmaps nokaslr mitigations=off cryptomgr.notests init_on_alloc=0 lsm=landlock tsc=reliable "
    "modprobe.blacklist=bochs,floppy,ata_piix,ata_generic,i2c_piix4,psmouse,pcspkr,"
    "joydev,button,qemu_fw_cfg,serio_raw "
    "systemd.mask=getty.target systemd.mask=timers.target systemd.mask=modprobe@drm.service"
)
"""With random addresses, QEMU translates every program anew each time that it runs."""
_END = "end of the command, with status"
_PATIENCE_SECONDS = 900


class Machine:
    def __init__(self, folder: Path, qemu: subprocess.Popen[bytes], monitor: TextIO, shell: TextIO) -> None:
        self.folder = folder
        self._qemu = qemu
        self._monitor = monitor
        self._shell = shell
        self._ask("qmp_capabilities")

    def run(self, command: str, *, check: bool = True) -> str:
        """As root. The first command waits for the machine to come up."""
        self._shell.write(f'({command}\n) </dev/null; printf "\\n{_END} %s\\n" $?\n')
        self._shell.flush()
        output = ""
        for line in self._shell:
            if line.startswith(_END):
                if check and line.split()[-1] != "0":
                    raise FailedError(f"{command[:200]} failed: {output}")
                return output.strip()
            output += line
        raise FailedError(f"The machine stopped during {command[:200]}")

    def write(self, path: str, content: bytes) -> None:
        self.run(f"base64 -d >{path} <<END\n{base64.encodebytes(content).decode()}END")

    def plug(self, name: str) -> None:
        self._ask("device_add", id=name, **USB[name])

    def unplug(self, name: str) -> None:
        self._ask("device_del", id=name)

    def type(self, keyboard: str, *keys: str) -> None:
        for key in keys:
            events = [
                {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
                for down in (True, False)
            ]
            self._ask("input-send-event", device=USB[keyboard]["display"], events=events)
            time.sleep(0.025)  # the emulated keyboard holds only a few keys

    def freeze(self, memory: Path) -> None:
        """Stops it for good, in a state from which `thaw` goes on. QEMU cannot save its USB loudspeaker."""
        self._ask("stop")
        self._ask("migrate-set-parameters", **{"max-bandwidth": 2**33})
        self._ask("migrate", uri=f"exec:cat >{shlex.quote(str(memory))}")
        wait_for("the freeze", lambda: self._ask("query-migrate")["status"] == "completed", 60, 0.1)

    def thaw(self, memory: Path) -> None:
        self._ask("migrate-incoming", uri=f"exec:cat {shlex.quote(str(memory))}")
        wait_for("the thaw", lambda: self._ask("query-status")["status"] != "inmigrate", 60, 0.1)
        self._ask("cont")

    def is_off(self) -> bool:
        return self._qemu.poll() is not None

    def console(self) -> str:
        return (self.folder / "console").read_text(errors="replace")

    def cut_power(self) -> None:
        self._qemu.kill()
        self._qemu.wait()

    def _ask(self, command: str, **arguments: Any) -> Any:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self._monitor.flush()
        for reply in map(json.loads, self._monitor):
            if "error" in reply:
                raise FailedError(f"QEMU refused {command}: {reply['error']}")
            if "return" in reply:
                return reply["return"]
        raise FailedError("QEMU has stopped.")


def has_kvm() -> bool:
    """Some virtual machines have the device, but not the processor's help that it needs."""
    helped = re.search(r"\b(vmx|svm)\b", Path("/proc/cpuinfo").read_text())
    return bool(helped) and os.access("/dev/kvm", os.R_OK | os.W_OK)


@contextmanager
def power_on(
    cache: Path, card: Path, options: Sequence[str], memory: Path | None = None
) -> Iterator[Machine]:
    """Boots with these kernel options, or goes on from a frozen memory. The block ends in a power cut."""
    folder = card.parent
    for name in ("monitor", "shell", "pad"):
        (folder / name).unlink(missing_ok=True)
    with ExitStack() as stack:
        command = _command(cache, folder, stack.enter_context(disk.powered(card)), options)
        for name in _AT_POWER_ON:
            if not (memory and name == "loudspeaker"):
                command += ["-device", json.dumps({"id": name, **USB[name]})]
        command += ["-incoming", "defer"] if memory else []
        qemu = stack.enter_context(subprocess.Popen(command, stdin=subprocess.DEVNULL))
        stack.callback(qemu.kill)
        monitor, shell = (stack.enter_context(_connect(folder / name)) for name in ("monitor", "shell"))
        machine = Machine(folder, qemu, monitor, shell)
        if memory:
            machine.thaw(memory)
        yield machine


@contextmanager
def _connect(path: Path) -> Iterator[TextIO]:
    with socket.socket(socket.AF_UNIX) as connection:
        wait_for("QEMU", lambda: connection.connect_ex(str(path)) == 0, 30, 0.05)
        connection.settimeout(_PATIENCE_SECONDS)
        with connection.makefile("rw", encoding="utf-8", errors="replace") as stream:
            yield stream


def _command(cache: Path, folder: Path, card: Path, options: Sequence[str]) -> list[str]:
    processor = "-accel kvm -cpu host" if has_kvm() else "-accel tcg -cpu Nehalem"
    command = f"qemu-system-x86_64 {processor} -smp 1 -m 1536".split()
    command += ["-nodefaults", "-no-reboot", "-nic", "none", "-display", "none"]
    command += ["-kernel", f"{cache}/kernel", "-initrd", f"{cache}/initrd"]
    command += ["-append", " ".join([_KERNEL, _FASTER, *options]), "-serial", f"file:{folder}/console"]
    command += ["-drive", f"file=nbd:unix:{card},format=raw,if=virtio"]
    command += ["-qmp", f"unix:{folder}/monitor,server=on,wait=off"]
    for name in ("room", "ear"):
        command += ["-audiodev", f"wav,id={name},path={folder}/{name}.wav,out.frequency=16000,out.channels=1"]
    for name in ("shell", "pad"):
        command += ["-chardev", f"socket,id={name},path={folder}/{name},server=on,wait=off"]
    for name in ("replies", "broadcasts"):
        command += ["-chardev", f"file,id={name},path={folder}/{name}"]
    devices = ["virtio-rng", "virtio-serial", "qemu-xhci,addr=10"]
    devices += [f"virtserialport,chardev={name},name={name}" for name in ("shell", "replies", "broadcasts")]
    # QEMU tells keyboards apart only by the screen that each belongs to.
    devices += [f"bochs-display,id={usb['display']},romfile=" for usb in USB.values() if "display" in usb]
    return command + [word for device in devices for word in ("-device", device)]
