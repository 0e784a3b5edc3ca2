"""From settings to parts."""

from controller.readers.adapters import SearchingReader, is_search
from controller.readers.hub import SerialHub
from controller.readers.keyboard import KeyboardReader
from controller.readers.pads import pads_for
from controller.readers.pn532 import Pn532Reader
from controller.readers.settings import ReaderSettings
from controller.readers.spi import SpiReaders
from controller.table.ports import Inputs
from controller.worker import Worker


def build(settings: ReaderSettings, inputs: Inputs) -> dict[str, Worker]:
    """The real readers, not yet started, by the names that their health goes under."""
    parts: dict[str, Worker] = {"spi": SpiReaders(settings.spi, inputs)} if settings.spi else {}
    for number, hub in enumerate(settings.hubs, 1):
        parts[f"hub {number}"] = SerialHub(hub, inputs)
    for index, pad in enumerate(pads_for(settings.pn532, inputs)):
        parts[f"pn532 {index + 1}"] = (
            SearchingReader(settings, pad, inputs)
            if is_search(settings)
            else Pn532Reader(settings.pn532[index].port, pad, inputs)
        )
    for number, keyboard in enumerate(settings.keyboards, 1):
        parts[f"keyboard {number}"] = KeyboardReader(keyboard, inputs)
    return parts
