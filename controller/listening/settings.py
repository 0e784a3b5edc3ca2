"""Which microphone is fitted, and where the recognizer's model is."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path


@dataclass(frozen=True)
class MicrophoneSettings:
    device: str = ""
    """Enough of a sound input's name to single it out. Empty for the only USB one, or the default."""


@dataclass(frozen=True)
class ListeningSettings:
    microphone: MicrophoneSettings | None = None
    folder: Path | None = None
    """Where `tablecrier listen` keeps the model, if not in the user's cache folder."""

    @property
    def models(self) -> Path:
        return self.folder or user_cache_path("tablecrier")
