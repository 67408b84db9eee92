"""Finding the settings by their public names, in the environment and then `.env`, and reporting the bad ones."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from perudo.settings import validators
from perudo.settings.env_file import read_env_file, unquoted
from perudo.settings.errors import SettingsError
from perudo.settings.model import DEFAULT_DATABASE_URL, Settings

_PREFIX = "PERUDO_"

# Twilio's own guides and the hosts have already named these.
_CUSTOMARY = {
    "account_sid": "TWILIO_ACCOUNT_SID",
    "auth_token": "TWILIO_AUTH_TOKEN",
    "phone_number": "TWILIO_PHONE_NUMBER",
    "database_url": "DATABASE_URL",
    "port": "PORT",
}
NAMES = {field: _CUSTOMARY.get(field, _PREFIX + field.upper()) for field in Settings.model_fields}


def load_settings(**fixed: str) -> Settings:
    """Read and check the settings, with `fixed` in place of what is set. One `SettingsError` names every bad one."""
    given = _given() | {NAMES[field]: value for field, value in fixed.items()}
    fields: dict[str, Any] = {field: given[name] for field, name in NAMES.items() if name in given}
    problems = []
    try:
        fields["database_url"] = _database_url(given)
    except SettingsError as error:
        fields.pop("database_url", None)
        problems.append(str(error))
    try:
        settings = Settings(**fields)
    except ValidationError as error:
        raise SettingsError(*_problems(error), *problems) from None
    if problems:
        raise SettingsError(*problems)
    return settings


def load_database_url() -> str:
    """Read DATABASE_URL alone, for commands that need no Twilio account."""
    return _database_url(_given())


def unknown_settings() -> list[str]:
    """A sentence for each PERUDO_ name that sets nothing, with the real name nearest to it."""
    # Compared without their prefixes, which would make every name look like every other.
    by_stem = {field.upper(): name for field, name in NAMES.items()}
    return [
        f"{name} is not a setting. Did you mean {by_stem[nearest]}?"
        for name in sorted(_given())
        if name.startswith(_PREFIX) and name not in NAMES.values()
        for nearest in get_close_matches(name.removeprefix(_PREFIX), by_stem, n=1, cutoff=0)
    ]


def _given() -> dict[str, str]:
    """Every name that has a value, with the environment's winning over the file's."""
    ours = {name: unquoted(name, os.environ[name].strip()) for name in NAMES.values() if name in os.environ}
    environment = os.environ | ours
    return {
        name: value for source in (read_env_file(Path(".env")), environment) for name, value in source.items() if value
    }


def _database_url(given: dict[str, str]) -> str:
    try:
        url = validators.database_url(given.get("DATABASE_URL", DEFAULT_DATABASE_URL))
    except ValueError as error:
        raise SettingsError(f"DATABASE_URL is not valid: {error}.") from None
    if "DYNO" in given and url.startswith("sqlite"):
        raise SettingsError(
            "DATABASE_URL cannot be SQLite on Heroku, whose disk is wiped daily: add the Heroku Postgres add-on."
        )
    return url


def _problems(error: ValidationError) -> list[str]:
    """Word each of pydantic's errors, under its setting's public name."""
    problems = []
    for detail in error.errors():
        if detail["type"] == "default_factory_not_called":  # a mere consequence of another problem
            continue
        field = str(detail["loc"][0])
        state = "is not set" if detail["type"] == "missing" else "is not valid"
        remedy = detail["ctx"]["error"] if detail["type"] == "value_error" else Settings.model_fields[field].description
        problems.append(f"{NAMES[field]} {state}: {remedy}.")
    return problems
