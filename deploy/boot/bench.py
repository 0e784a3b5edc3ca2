"""What a check is given: a card of its own, and ways to start a machine from it."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from controller.table import table as controller
from controller.table.origin import Origin
from controller.voice import speaker
from controller.voice.settings import VoiceSettings
from deploy.boot import disk
from deploy.boot.claims import FailedError
from deploy.boot.machine import power_on
from deploy.boot.table import Table

NO_CLOUD_INIT = "cloud-init=disabled"
"""It makes a start much slower, so it runs only where it matters."""
_USUAL = (NO_CLOUD_INIT, "systemd.wants=slow-network.service")


@dataclass(frozen=True)
class Bench:
    image: Path
    card: Path
    cuts: int

    @contextmanager
    def boot(self, *options: str, memory: Path | None = None) -> Iterator[Table]:
        """From a fresh card the first time, and then from the card as the last machine left it."""
        if not self.card.exists():
            disk.copy(self.image, self.card)
        with power_on(self.image.parent, self.card, options or _USUAL, memory) as machine:
            try:
                yield Table(machine)
            except FailedError:
                if not machine.is_off():
                    (machine.folder / "journal").write_text(machine.run("journalctl --boot", check=False))
                raise

    @contextmanager
    def running(self) -> Iterator[Table]:
        """A table that has just started, with its loudspeaker unplugged. Thawing one saves a slow boot."""
        if not self._frozen_card.exists() or self._frozen_card.stat().st_mtime < self.image.stat().st_mtime:
            with self.boot() as table:
                table.wait_until_started()
                self.keep(table)
        disk.copy(self._frozen_card, self.card)
        with self.boot(memory=self.image.with_suffix(".memory")) as table:
            yield table

    def keep(self, table: Table) -> None:
        """Freezes a table that has just started, for `running`."""
        self._frozen_card.unlink(missing_ok=True)
        table.machine.unplug("loudspeaker")
        table.expect_line("There is no loudspeaker")
        table.machine.run("sync")
        table.machine.freeze(self.image.with_suffix(".memory"))
        self.card.rename(self._frozen_card)

    def saved_state(self) -> Any:
        """What the card's data folder opens at. Opening it outside the machine saves a slow boot."""
        with TemporaryDirectory() as folder:
            disk.extract(self.card, "/var/lib/tablecrier", Path(folder))
            voice = speaker.build(VoiceSettings(output="none"), print)
            with closing(controller.Table(Path(folder, "tablecrier"), voice, [])) as table:
                table.start()
                return json.loads(json.dumps(table.state(Origin())))

    @property
    def _frozen_card(self) -> Path:
        return self.image.with_suffix(".frozen")
