"""What a camera finds on a piece, where that is not just its name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Face:
    title: str = ""
    """What is printed as its name. Several pieces may share one."""
    says: tuple[str, ...] = ()
    """Words of its text, in lower case, that together tell it from the others with its title."""
    bare: bool = False
    """It has pale letters on a plain ground, and no numbers. Another with its title has numbers."""
    pictured: bool = False
    """It has dark letters amid a picture, which is enough to tell it from a bare one."""
    feel: str = ""
    """How to tell it by touch from the others with its title."""
    number: str = ""
    """The key of the box value that is the highest number on it."""
