"""From whatever a phone sent to what its owner meant. Reading never raises, and takes time linear in the length."""

from perudo.sms.reading.reader import language_shown, read, read_name, read_speech
from perudo.sms.reading.words import LONGEST_TEXT
from perudo.sms.reading.wrapping import marks

__all__ = ["LONGEST_TEXT", "language_shown", "marks", "read", "read_name", "read_speech"]
