"""The recognizer's model: OpenAI's Whisper, fetched from its publisher and converted here."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from controller import downloads
from controller.table.api import NotInstalledError
from engines.core.errors import InvalidError

HUB = "https://huggingface.co/openai"
MEND = 'Run "tablecrier listen".'
_CHECKSUMS = "checksums.txt"


@dataclass(frozen=True)
class Model:
    name: str
    revision: str
    files: Mapping[str, str]
    """Each one's SHA-256."""


BASE = Model(
    "whisper-base",
    "e37978b90ca9030d5170a5c07aadb050351a65bb",
    {
        "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
)


def find(models: Path) -> Path:
    """Raises `NotInstalledError`."""
    _need_extra()
    try:
        (models / BASE.name / _CHECKSUMS).stat()
    except OSError:
        raise NotInstalledError(f"The recognizer's model has not been fetched. {MEND}") from None
    return models / BASE.name


def fetch(models: Path, model: Model = BASE) -> Path:
    """Unless it is there, and whole. Raises `NotInstalledError` or `InvalidError`."""
    _need_extra()
    from controller.listening.convert import convert

    folder, work = models / model.name, models / f"{model.name}.part"
    try:
        if not _is_whole(folder):
            downloads.fetch(f"{HUB}/{model.name}/resolve/{model.revision}", model.files, work)
            shutil.rmtree(made := work / "converted", ignore_errors=True)
            convert(work, made)
            (made / _CHECKSUMS).write_text(_checksums(made))
            _replace(folder, made)
        shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise InvalidError(f"Could not put the model in {models}: {error.strerror}.") from error
    return folder


def _need_extra() -> None:
    if not all(map(find_spec, ("ctranslate2", "numpy", "safetensors"))):
        raise NotInstalledError(
            "Speech recognition is not installed. Install the listen extra with deploy/add listen, "
            'and run "tablecrier listen". On a Pi, run the installer with --listen.'
        )


def _replace(folder: Path, made: Path) -> None:
    """The checksums go last, since they mark the model as there. Anyone else's files are left alone."""
    folder.mkdir(exist_ok=True)
    (folder / _CHECKSUMS).unlink(missing_ok=True)
    for path in sorted(made.iterdir(), key=lambda path: path.name == _CHECKSUMS):
        path.replace(folder / path.name)


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUMS).read_bytes() == _checksums(folder).encode()
    except OSError:
        return False


def _checksums(folder: Path) -> str:
    names = ("config.json", "ending.npy", "model.bin", "vocabulary.json")
    return "".join(f"{downloads.sha256(folder / name)}  {name}\n" for name in names)
