"""Reading `.env`. A value is literal, and a line that would not be read as it was written is refused."""

import re
from io import StringIO
from json import detect_encoding
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from perudo.settings.errors import SettingsError

_STRAY_QUOTES = re.compile("[“”„‘’‚].*|([\"']).*\\1")
_COMMENT = re.compile(r"#+|#.*\s.*")


def read_env_file(path: Path) -> dict[str, str]:
    """The file's values by upper-case name. As in a shell, the last of two lines with one name wins."""
    if not path.is_file():  # a virtual environment is sometimes called .env
        return {}
    try:
        saved = path.read_bytes()
        text = saved.decode(detect_encoding(saved))  # UTF-8, 16 or 32, with or without a BOM
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{path} cannot be read: save it as UTF-8.") from None
    values: dict[str, str] = {}
    problems = []
    for line in parse_stream(StringIO(text, newline=None)):
        try:
            values |= _setting(line)
        except SettingsError as error:
            blank_lines = line.original.string.removesuffix(line.original.string.lstrip()).count("\n")
            problems.append(f"{path}, line {line.original.line + blank_lines}: {error}")
    if problems:
        raise SettingsError(*problems)
    return values


def unquoted(name: str, value: str) -> str:
    """Check a value that was written without quotes, and return it, or nothing if it is only a comment."""
    if _STRAY_QUOTES.fullmatch(value):
        raise SettingsError(f"{name} has quotes that would be taken as part of its value: remove them.")
    return "" if _COMMENT.fullmatch(value) else value


def _setting(line: Binding) -> dict[str, str]:
    """The name and value on this line, or nothing for a comment."""
    name, value, typed = line.key, line.value, line.original.string.partition("=")[2].strip()
    quote = typed[0] if typed.startswith(("'", '"')) else ""
    if name is None and not line.error:
        return {}
    if name is None or value is None or not re.fullmatch(r"[\w.-]+", name) or "\n" in typed:
        raise SettingsError("write NAME=value, with any quotes around the whole value, or begin a comment with #.")
    if not typed.startswith(quote + value + quote):
        raise SettingsError(f"{name} has a backslash that its quotes would change: use single quotes, or none.")
    return {name.upper(): value.strip() if quote else unquoted(name, value)}
