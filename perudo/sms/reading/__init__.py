"""From whatever a phone sent to what its owner meant. Reading never raises, and takes time linear in the length."""

from perudo.sms.reading.reader import language_shown, read, read_name, read_speech
from perudo.sms.reading.words import LONGEST_TEXT
from perudo.sms.reading.wrapping import signature_digests

__all__ = ["LONGEST_TEXT", "language_shown", "read", "read_name", "read_speech", "signature_digests"]
