"""Reading `.env` as editors save it and people type it.

python-dotenv would skip a bad line with a warning, expand `${...}` and backslashes in a password, and keep curly
quotes as part of a token. Here a value is always literal, and a line that cannot be read is an error.
"""

import codecs
import re
import unicodedata
from pathlib import Path

from perudo.settings.errors import SettingsError

_ASSIGNMENT = re.compile(r"(?:(?:export|set)\s+|\$env:)?(?P<name>[\w.-]+)\s*=(?P<value>.*)", re.IGNORECASE)
_DOUBLE, _SINGLE = '"“”„', "'‘’‚"
_QUOTED = re.compile(rf"(?:[{_DOUBLE}](.*?)[{_DOUBLE}]|[{_SINGLE}](.*?)[{_SINGLE}])(?:\s+#.*)?")
_COMMENT = re.compile(r"\s#.*")


def read_env_file(path: Path) -> dict[str, str]:
    """The file's values by upper-case name. As in a shell, the last of two lines with one name wins."""
    if not path.is_file():  # a virtual environment is sometimes called .env
        return {}
    try:
        text = _decode(path.read_bytes())
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    values, problems = {}, []
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = _visible(raw)
        if not line or line.startswith("#"):
            continue
        if not (match := _ASSIGNMENT.fullmatch(line)):
            problems.append(f"{path}, line {number}: write NAME=value, or begin a comment with #.")
        elif (value := _value(match["value"])) is None:
            problems.append(f"{path}, line {number}: the value of {match['name']} must end with its closing quote.")
        else:
            values[match["name"].upper()] = value
    if problems:
        raise SettingsError(*problems)
    return values


def unquote(value: str) -> str:
    """A value without its quotes, which `docker --env-file` and cmd.exe leave on in the environment too."""
    value = _visible(value)
    match = _QUOTED.fullmatch(value)
    return (match[1] or match[2] or "").strip() if match else value


def _value(typed: str) -> str | None:
    value = typed.strip()
    if value.startswith(tuple(_DOUBLE + _SINGLE)):
        return unquote(value) if _QUOTED.fullmatch(value) else None
    return _COMMENT.sub("", typed).strip()


def _visible(text: str) -> str:
    """Without what a copy from a web page, or an old editor's end of file, brings along unseen."""
    return "".join(each for each in text if unicodedata.category(each) != "Cf" and each != "\x1a").strip()


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:  # UTF-16 with no byte-order mark: the first character is ASCII, so half of it is zero
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
