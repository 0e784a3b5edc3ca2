"""Where the speech goes, and in which voice."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from engines.core.errors import InvalidError


@dataclass(frozen=True)
class Earphone:
    device: str
    """Enough of a sound output's name to tell it from the others."""
    seat: Annotated[int, range(1, 1000)] | None = None
    """With none, it is shared by the seats that have no earphone of their own."""
    talks_over: bool = False
    """Whether a reply to the seat's own key starts even while the loudspeaker is speaking."""

    @property
    def title(self) -> str:
        return "shared earphone" if self.seat is None else f"earphone for seat {self.seat}"


@dataclass(frozen=True)
class VoiceSettings:
    output: str = "speaker"
    """One of speaker, none and wav:DIR."""
    device: str = ""
    """Enough of the loudspeaker's name to tell it from the others. Empty for the system's default."""
    by_ear: bool = False
    """Whether the outputs that are not named here are set up by ear, and the USB cards' levels are set."""
    earphones: tuple[Earphone, ...] = ()
    piper: Path | None = None
    """A Piper voice's .onnx file, to speak in place of eSpeak NG."""
    buffer_ms: Annotated[int, range(15, 1001)] = 45
    """How much sound the card holds. More cures crackling, and delays Stop by as much."""

    def __post_init__(self) -> None:
        if reasons := self._mistakes():
            raise InvalidError(*reasons)

    @property
    def folder(self) -> Path | None:
        """The DIR of wav:DIR."""
        kind, _, folder = self.output.partition(":")
        return Path(folder).expanduser() if kind == "wav" and folder else None

    def _mistakes(self) -> list[str]:
        reasons = []
        if self.output not in ("speaker", "none") and self.folder is None:
            reasons.append(f"The speech output is {self.output!r}. Use speaker, none or wav:DIR.")
        devices = {self.device.strip().casefold(), ""}
        seats: set[int | None] = set()
        for earphone in self.earphones:
            device = earphone.device.strip().casefold()
            if device in devices:
                reasons.append(f"The {earphone.title} needs a device of its own. Name a different output.")
            if earphone.seat in seats:
                reasons.append(f"There is more than one {earphone.title}. Give each its own seat.")
            devices.add(device)
            seats.add(earphone.seat)
        return reasons
