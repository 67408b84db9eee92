"""How bad settings are reported."""


class SettingsError(Exception):
    """Settings are bad. The message has a line for each, and quotes no value, since any may be a secret."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
