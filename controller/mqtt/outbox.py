"""What is waiting to go to the broker."""

from collections import deque

from controller.mqtt.topics import SPEECH

MAX_LINES = 200


class Outbox:
    """Keeps order and stays small: only each retained topic's latest value waits, and the latest lines."""

    def __init__(self) -> None:
        self.retained: dict[str, bytes] = {}
        self._waiting: deque[tuple[str, bytes]] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    def retain(self, topic: str, payload: bytes) -> None:
        if self.retained.get(topic) != payload:
            self.retained[topic] = payload
            self.resend(topic)

    def resend(self, topic: str) -> None:
        self.replace(topic, self.retained[topic])

    def replace(self, topic: str, payload: bytes) -> None:
        self._waiting = deque(message for message in self._waiting if message[0] != topic)
        self._waiting.append((topic, payload))

    def say(self, payload: bytes) -> None:
        lines = [message for message in self._waiting if message[0] == SPEECH]
        if len(lines) >= MAX_LINES:
            self._waiting.remove(lines[0])
        self._waiting.append((SPEECH, payload))

    def take(self) -> tuple[str, bytes]:
        return self._waiting.popleft()
