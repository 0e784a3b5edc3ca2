"""Where an input came from. It decides who may act, and where the reply goes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """With no field, it is a phone or program that sees only the public game."""

    seat: int | None = None
    """The seat whose key came with the input, or whose pad or keypad it came from."""
    at_table: bool = False
    """Whether a hand was on the table's own controls, where the other players can see it."""
    device: str = ""
    """The pad or keypad, by a name that stays the same after a restart."""
    typed: bool = False
    """Whether it is a line at the terminal, which a script may have sent."""

    @property
    def owner(self) -> int | None:
        """The seat whose own pad or keypad it came from. Unlike a phone, that acts for nobody else."""
        return self.seat if self.device else None


TABLE = Origin(at_table=True)
TERMINAL = Origin(at_table=True, typed=True)
ANYONE = Origin()


def from_device(device: str) -> Origin:
    return Origin(at_table=True, device=device)
