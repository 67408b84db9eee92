"""What Twilio would charge for, in units. Prices differ by country, so they are left to the reader."""

import math
import threading
from dataclasses import dataclass, field


@dataclass
class Bill:
    segments_out: int = 0
    segments_in: int = 0
    whatsapp_messages: int = 0
    minutes_in: int = 0
    minutes_out: int = 0
    stays: int = 0  # in a conference. Each is billed for a minute at least
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False, repr=False, compare=False)

    def add_text(self, segments: int, *, inbound: bool, whatsapp: bool) -> None:
        with self._lock:
            if whatsapp:
                self.whatsapp_messages += 1
            elif inbound:
                self.segments_in += segments
            else:
                self.segments_out += segments

    def add_call(self, seconds: int, *, inbound: bool) -> None:
        """Charge an answered call for every minute that it started."""
        minutes = max(1, math.ceil(seconds / 60))
        with self._lock:
            if inbound:
                self.minutes_in += minutes
            else:
                self.minutes_out += minutes

    def add_stay(self) -> None:
        with self._lock:
            self.stays += 1
