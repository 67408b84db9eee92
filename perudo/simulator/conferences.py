"""Who is in which conference, and so who hears whom."""

import threading
from typing import NamedTuple


class Participant(NamedTuple):
    conference: str
    party: str
    overheard: list[str]  # what the others say and key is added to this


class Conferences:
    """The participants, by the SID of their call. A conference exists for as long as anyone is in it."""

    def __init__(self) -> None:
        self._participants: dict[str, Participant] = {}
        self._lock = threading.Lock()

    def join(self, sid: str, participant: Participant) -> None:
        with self._lock:
            self._participants[sid] = participant

    def leave(self, sid: str) -> None:
        with self._lock:
            self._participants.pop(sid, None)

    def others(self, sid: str) -> list[Participant]:
        """Those who share a conference with this call."""
        with self._lock:
            own = self._participants.get(sid)
            everyone = self._participants.values()
            return [each for each in everyone if own and each is not own and each.conference == own.conference]

    def carry(self, sid: str, noise: str) -> None:
        """Let the others in this call's conference hear something from it."""
        for other in self.others(sid):
            other.overheard.append(noise)
