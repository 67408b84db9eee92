"""How bad settings are reported."""


class SettingsError(Exception):
    """Bad settings, with all that the operator needs.

    It quotes no value, since any may be a secret in the wrong place.
    """

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
