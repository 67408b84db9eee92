"""Where a television keeps the tokens of the tables that it has shown, the latest first."""

from pathlib import Path
from typing import Protocol

from flask import Response, after_this_request, request, url_for

from perudo.tables.deadlines import DAY


class Memory(Protocol):
    def recall(self) -> list[str]: ...

    def keep(self, tokens: list[str]) -> None: ...


class InCookie:
    """Keeps them in a cookie, so that on a public server each television has tables of its own."""

    def recall(self) -> list[str]:
        return request.cookies.get("television", "").split(".")

    def keep(self, tokens: list[str]) -> None:
        @after_this_request
        def set_cookie(response: Response) -> Response:
            path = url_for("television.page")
            response.set_cookie("television", ".".join(tokens), 365 * DAY, path=path, httponly=True, samesite="Lax")
            return response


class InFile:
    """Keeps them in a file, so that at a party every screen shows the same table."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.touch()

    def recall(self) -> list[str]:
        return self._path.read_text().split()

    def keep(self, tokens: list[str]) -> None:
        self._path.write_text("\n".join(tokens))
