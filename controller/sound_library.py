"""miniaudio, without numpy. It would load that wherever it is installed, only to accept arrays as samples."""

import sys

_hides_numpy = "numpy" not in sys.modules
if _hides_numpy:
    sys.modules["numpy"] = None  # type: ignore[assignment]
try:
    import miniaudio
finally:
    if _hides_numpy:
        del sys.modules["numpy"]

__all__ = ["miniaudio"]
