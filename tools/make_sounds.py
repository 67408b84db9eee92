"""Makes the table's sounds, for calls and the television: python -m tools.make_sounds

Each is a sum of fading sine waves, so nothing is sampled from elsewhere. A telephone carries 300 to 3,400 Hz, at
8,000 samples a second. Twilio caches a sound by its address, so give a changed one a new name.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent.parent / "templates" / "static" / "sounds"
RATE = 8000
G4, C5, E5, G5, C6 = 392, 523, 659, 784, 1047  # notes, in Hz

Samples = NDArray[np.float64]


def struck(pitches: list[float], fade: float, attack: float = 0.001) -> Samples:
    """Something struck, which rings at these pitches, each quieter than the last, and fades over `fade` seconds."""
    time = np.arange(int(RATE * fade)) / RATE
    ringing = sum(np.sin(2 * np.pi * pitch * time) / number for number, pitch in enumerate(pitches, start=1))
    return np.asarray(ringing * np.minimum(time / attack, 1) * np.exp(-6 * time / fade))


def bell(note: float, fade: float) -> Samples:
    return struck([note, 2 * note, 3 * note], fade, attack=0.004)


def click(pitch: float) -> Samples:
    """A die against another, or against the table."""
    return struck([pitch, 1.31 * pitch, 1.73 * pitch], fade=0.03)


def thud(fade: float) -> Samples:
    """A cup on wood."""
    return struck([310, 370, 455, 590, 835, 1270], fade)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Add sounds together, each starting at its own second."""
    mixed = np.zeros(max(int(RATE * start) + len(part) for start, part in parts))
    for start, part in parts:
        mixed[int(RATE * start) :][: len(part)] += part
    return mixed


def rattle(start: float, clicks: int, chance: np.random.Generator) -> list[tuple[float, Samples]]:
    """One shake of a cup."""
    return [
        (start + chance.uniform(0, 0.11), chance.uniform(0.2, 0.6) * click(chance.uniform(1100, 1900)))
        for _ in range(clicks)
    ]


def sounds() -> dict[str, tuple[Samples, float]]:
    """Each sound by name, with its peak as a share of the loudest possible."""
    chance = np.random.default_rng(0)
    shakes = [each for shake in range(4) for each in rattle(0.17 * shake, 9, chance)]
    bounces = [(start, 0.7**number * click(1500)) for number, start in enumerate((0, 0.16, 0.27, 0.35, 0.4))]
    fanfare = [(0.13 * number, bell(note, 0.4)) for number, note in enumerate((G4, C5, E5))]
    return {
        "deal": (mix(*shakes, (0.78, thud(0.18)), *rattle(0.79, 4, chance)), 0.6),
        "slam": (mix((0, 2 * thud(0.4)), *rattle(0.02, 6, chance)), 0.85),
        "turn": (mix((0, bell(G5, 0.35)), (0.14, bell(C6, 0.5))), 0.45),
        "waiting": (mix((0, struck([G4], 0.5, attack=0.06)), (0.2, 0.7 * struck([C5], 0.4, attack=0.06))), 0.07),
        "tick": (mix((0, struck([880, 1390], 0.08))), 0.45),
        "lost-die": (mix(*bounces, (0.3, bell(C5, 0.3)), (0.48, bell(G4, 0.45))), 0.5),
        "win": (mix(*fanfare, *((0.39, bell(note, 1)) for note in (C5, G5, C6))), 0.6),
    }


def main() -> None:
    for name, (samples, peak) in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / abs(samples).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
