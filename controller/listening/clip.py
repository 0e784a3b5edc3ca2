"""A phrase's sound, from the microphone or from a WAV file."""

from array import array
from dataclasses import dataclass, field

from controller.sound_library import miniaudio
from engines.core.errors import InvalidError

LONGEST_SECONDS = 15
LOWEST_HERTZ, HIGHEST_HERTZ = 8000, 48000
_UNFINISHED, _TO_THE_END = b"data\0\0\0\0", b"data\xff\xff\xff\xff"
_SLACK, _STREAMED = 1024, 2**30
"""Bytes. Some writers count the header twice, and one that writes to a pipe claims a vast length."""


@dataclass(frozen=True)
class Clip:
    samples: "array[float]" = field(repr=False)
    """Between -1 and 1, with the channels interleaved."""
    hertz: int
    channels: int = 1

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.channels / self.hertz


def from_wav(wav: bytes) -> Clip:
    """Raises `InvalidError`."""
    if not wav:
        raise InvalidError("The body is empty. Send a WAV file as the body.")
    if wav[:4] not in (b"RIFF", b"RIFX", b"RF64") or wav[8:12] != b"WAVE":
        raise InvalidError("That is not a WAV file. Send one as the whole body, and not in a form.")
    if wav[:4] == b"RIFF" and len(wav) + _SLACK < int.from_bytes(wav[4:8], "little") < _STREAMED:
        raise InvalidError("The WAV file is cut short, and half a phrase may be another. Send all of it.")
    clip = decode(wav)
    if not clip.samples:  # a recorder that is stopped short never fills in the length
        clip = decode(wav.replace(_UNFINISHED, _TO_THE_END, 1))
    if not LOWEST_HERTZ <= clip.hertz <= HIGHEST_HERTZ:
        raise InvalidError(f"The sound is at {clip.hertz} hertz. Send it at 8 to 48 kHz.")
    if not clip.samples:
        raise InvalidError("The WAV file is empty: it holds no sound.")
    if clip.seconds > LONGEST_SECONDS:
        raise InvalidError(f"The sound is too long. Send one phrase, of {LONGEST_SECONDS} seconds at most.")
    return clip


def decode(wav: bytes) -> Clip:
    try:
        sound = miniaudio.wav_read_f32(wav)
    except miniaudio.MiniaudioError:
        raise InvalidError("The WAV file is damaged, or oddly compressed. Save it as 16-bit PCM.") from None
    return Clip(sound.samples, sound.sample_rate, sound.nchannels)
