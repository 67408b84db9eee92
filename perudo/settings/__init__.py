"""What the operator sets, from the environment and `.env`, checked before anything starts."""

from perudo.settings.errors import SettingsError
from perudo.settings.loading import load_database_url, load_settings, unknown_settings
from perudo.settings.model import Settings

__all__ = ["Settings", "SettingsError", "load_database_url", "load_settings", "unknown_settings"]
