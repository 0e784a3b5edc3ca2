"""Which sound output is whose: first as the settings say, and then as the players have said by ear."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from controller.sound_devices import Name, matching
from controller.table.ports import LOUDSPEAKER, SHARED
from controller.voice import mixer
from controller.voice.cards import NoOutputError
from controller.voice.settings import Earphone, VoiceSettings

_AWAY = "Plug it in, or choose it again under Devices, in the menu's Settings."


@dataclass(frozen=True)
class Choice:
    names: Sequence[str | None]
    """None is the system's default."""
    level: int | None = None
    fault: str = ""
    """Set when these only stand in for the right one."""

    def level_of(self, name: str) -> int | None:
        """Beside a USB card, a built-in jack is likely to hold an earphone."""
        beside_usb = not Name.of(name).socket and any(Name.of(each or "").socket for each in self.names)
        return self.level and (mixer.EARPHONE if beside_usb else self.level)


class Plan:
    """Given the names of all that is plugged in, it chooses, or raises `NoOutputError`."""

    def __init__(self, settings: VoiceSettings) -> None:
        self.learned: Mapping[str, str] = {}
        """Each output's use, by its lasting name."""
        self.sets_levels = False
        """Not until it has been told what was learned, or it might take an earphone for the loudspeaker."""
        self.by_ear = settings.by_ear
        self.everywhere = False
        """Whether the loudspeaker is being looked for, so that the room's lines go to all that may be it."""
        self.plugged: Sequence[str] = ()
        """As last seen, for a thread that may not wait."""
        self.named_seats = {earphone.seat for earphone in settings.earphones}
        self._settings = settings
        self._seen_beside: set[str] = set()
        """What has stayed plugged in since it was there with the loudspeaker, and so is not that."""

    def learned_earphones(self) -> list[Earphone]:
        """Without those of the seats that the settings give one."""
        found = {
            None if use == SHARED else int(use): output
            for output, use in self.learned.items()
            if self.by_ear and (use == SHARED or use.isdecimal())
        }
        return [Earphone(output, seat) for seat, output in found.items() if seat not in self.named_seats]

    def loudspeakers(self, names: Sequence[str]) -> list[str]:
        """All that the settings leave open, with USB first and HDMI last."""
        settings = self._settings
        if settings.device:
            found = matching(settings.device, names)
        else:
            found = [name for name in names if settings.by_ear and _can_play(name)]
        if len(found) > 1 or not settings.device:
            found = [name for name in found if name not in self._named_earphones(names)]
        return sorted(
            found, key=lambda name: (not Name.of(name).socket, _is_hdmi(name), Name.of(name).lasting)
        )

    def earphones(self, names: Sequence[str]) -> list[str]:
        """Those that may be given to a seat. Each can be told from its twins, and is nobody else's."""
        taken = self._named_earphones(names) + _only(matching(self._settings.device, names))
        return [
            name
            for name in sorted(names, key=lambda name: (not Name.of(name).socket, Name.of(name).lasting))
            if self.by_ear
            and Name.of(name).is_card
            and (Name.of(name).socket or "usb" not in name.casefold())
            and not _is_hdmi(name)
            and name not in taken
            and self._use(name) != LOUDSPEAKER
        ]

    def sole_loudspeaker(self) -> Sequence[str | None]:
        """The one that needs no choosing, or that has been moved since it was chosen."""
        with suppress(NoOutputError):
            choice = self._usual_room(self.plugged)
            names = [name for name in choice.names if not (name and _is_hdmi(name))]
            return names if len(names) == 1 and not choice.fault else []
        return []

    def room(self, names: Sequence[str]) -> Choice:
        self.plugged = names
        lasting = {Name.of(name).lasting for name in names}
        self._seen_beside = lasting if LOUDSPEAKER in map(self._use, names) else self._seen_beside & lasting
        found = self.loudspeakers(names)
        return Choice(found) if self.everywhere and found else self._usual_room(names)

    def _usual_room(self, names: Sequence[str]) -> Choice:
        device, found = self._settings.device, self.loudspeakers(names)
        if not (device or any(Name.of(name).is_card for name in names if self.by_ear)):
            return Choice([None])
        if device and len(found) == 1:
            return self._loud(found)
        worn = [earphone.device for earphone in self.learned_earphones()]
        free = [name for name in found if Name.of(name).lasting not in worn]
        if not free:
            raise NoOutputError(f"Plug it in: no sound output is named {device}." if device else _AWAY)
        chosen = [name for name in free if self._use(name) == LOUDSPEAKER]
        if chosen := chosen or [name for name in free if self._is_moved_loudspeaker(Name.of(name))]:
            return self._loud(chosen)
        is_away = LOUDSPEAKER in self.learned.values()
        return Choice(free, self._level(mixer.EARPHONE), _AWAY) if is_away else self._loud(free)

    def _is_moved_loudspeaker(self, name: Name) -> bool:
        """Not if it could be a twin of that, which may be in an ear."""
        uses = {use for output, use in self.learned.items() if Name.of(output).model == name.model}
        return uses == {LOUDSPEAKER} and name.lasting not in self._seen_beside

    def named_earphone(self, earphone: Earphone, names: Sequence[str]) -> Choice:
        device, found = earphone.device, matching(earphone.device, names)
        others = [
            self._settings.device,
            *(each.device for each in self._settings.earphones if each != earphone),
        ]
        if not found:
            raise NoOutputError(f"Plug it in: no sound output is named {device}.")
        if len(found) > 1:
            raise NoOutputError(f"Give more of its name: {device} fits {len(found)} sound outputs.")
        if any(matching(other, names) == found for other in others):
            raise NoOutputError(f"Give it an output of its own: {device} is in use for someone else.")
        return Choice(found, self._level(mixer.EARPHONE))

    def learned_earphone(self, output: str, names: Sequence[str]) -> Choice:
        """Only the same model in the same socket will do."""
        if not (found := _only([name for name in self.earphones(names) if Name.of(name).lasting == output])):
            raise NoOutputError(_AWAY.replace("Plug it in", "Plug it into its usual socket"))
        return Choice(found, mixer.EARPHONE)

    def called(self, output: str, names: Sequence[str]) -> Choice:
        found = [name for name in names if Name.of(name).lasting == output]
        if not found:
            raise NoOutputError(_AWAY)
        return Choice(found, None if self.everywhere else mixer.EARPHONE)

    def _loud(self, found: list[str]) -> Choice:
        """Of several USB cards, some may be in an ear."""
        several = sum(bool(Name.of(name).socket) for name in found) > 1
        return Choice(found, self._level(mixer.EARPHONE if several else mixer.LOUDSPEAKER))

    def _level(self, percent: int) -> int | None:
        return percent if self.sets_levels else None

    def _use(self, name: str) -> str | None:
        return self.learned.get(Name.of(name).lasting)

    def _named_earphones(self, names: Sequence[str]) -> list[str]:
        return [name for each in self._settings.earphones for name in _only(matching(each.device, names))]


def _only(names: list[str]) -> list[str]:
    return names if len(names) == 1 else []


def _can_play(name: str) -> bool:
    """A Pi's HDMI takes only IEC 958 frames, which miniaudio does not make."""
    return Name.of(name).is_card and not name.startswith("vc4-hdmi")


def _is_hdmi(name: str) -> bool:
    return "hdmi" in name.casefold()
