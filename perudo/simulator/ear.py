"""What an application has said and played to a caller, and when."""

from typing import NamedTuple

WORDS_PER_SECOND = 2.7


class Noise(NamedTuple):
    """Words, or else the sound at a URL. Its times are those it would have if no key cut it short."""

    start: float
    end: float
    words: str = ""
    url: str = ""

    @property
    def caption(self) -> str:
        """The words, or the name of the sound's file in square brackets."""
        return self.words or f"[{self.url.rpartition('/')[2].partition('.')[0]}]"


class Ear:
    def __init__(self) -> None:
        self.noises: list[Noise] = []
        self.quiet_at = 0.0  # when all that has been said so far would be over
        self._listened = 0

    def hear_words(self, words: str) -> None:
        self._hear(len(words.split()) / WORDS_PER_SECOND, words=words)

    def hear_sound(self, url: str, seconds: float) -> None:
        self._hear(seconds, url=url)

    @property
    def unheard(self) -> bool:
        return self._listened < len(self.noises)

    def fresh(self) -> list[Noise]:
        """The noises since this was last asked."""
        fresh, self._listened = self.noises[self._listened :], len(self.noises)
        return fresh

    def _hear(self, seconds: float, words: str = "", url: str = "") -> None:
        self.noises.append(Noise(self.quiet_at, self.quiet_at + seconds, words, url))
        self.quiet_at += seconds
