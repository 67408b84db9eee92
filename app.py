"""The WSGI entry point, for `gunicorn app:app` and `flask run`."""

from perudo.wiring import create_app

app = create_app()
