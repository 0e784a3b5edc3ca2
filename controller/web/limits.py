"""How much one phone or program may ask for. Each limit is far above what a real game needs."""

BODY_BYTES = 64 * 1024
HEAD_BYTES = 16 * 1024
NESTING = 16
ID_LENGTH = 200
PLAYERS = 16
CORRECTION_ANSWERS = 8
PICTURE_BYTES = 20 * 1024 * 1024
PICTURES = 8
"""Being sent, waiting or being read."""
SOUND_BYTES = 12 * 1024 * 1024
"""The longest phrase, in stereo at 48 kHz, with 64 bits a sample."""
SOUNDS = 8
"""Being sent, waiting or being recognized."""
REQUEST_SECONDS = 10.0
"""For a request's head to arrive, and again for its body."""

CONNECTIONS = 500
CONNECTIONS_PER_ADDRESS = 200
"""Each limit for one address has room for a household behind a router, and leaves most for the others."""
REFUSALS_PER_ADDRESS = 50
"""Connections past a limit that are kept open to be told so."""
WRONG_CODES = 20
WRONG_CODE_SECONDS = 60.0
PAST_KEYS = 1000
SPEECH_WAIT_SECONDS = 60
SPEECH_WAITERS = 64
SPEECH_WAITERS_PER_ADDRESS = 24
REPLIES_KEPT = 200
"""For requests that carry an Idempotency-Key."""

RELAYS = 150
RELAYS_PER_ADDRESS = 50
PACKET_BYTES = 4096
SUBSCRIPTIONS = 100
STALL_SECONDS = 10.0
"""How long a phone or the broker may leave the relay waiting."""
