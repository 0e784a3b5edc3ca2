"""Drivers that others wrote, unmodified, on an emulated chip."""

import importlib
import sys
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock, patch

from tests.support.programs import require_module


def load(package, chip):
    require_module(package)
    board, spidev = MagicMock(), ModuleType("spidev")
    spidev.SpiDev = lambda: SimpleNamespace(open=lambda *_: None, xfer2=chip.xfer2)
    with patch.dict(sys.modules, {"RPi": board, "RPi.GPIO": board.GPIO, "spidev": spidev}):
        for name in [name for name in sys.modules if name.partition(".")[0] == package]:
            del sys.modules[name]
        return importlib.import_module(package)
