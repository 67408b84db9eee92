"""The `perudo` command."""

import io
import sys

import click

from perudo.cli.arena import arena
from perudo.cli.backup import backup, restored
from perudo.cli.demo import demo
from perudo.cli.doctor import doctor
from perudo.cli.party import party
from perudo.cli.running import migrate, serve, worker
from perudo.cli.setup import setup


@click.group(commands=[demo, party, serve, worker, migrate, setup, doctor, backup, restored, arena])
@click.version_option(package_name="perudo")
def main() -> None:
    """Perudo by phone: Liar's Dice by text and keypad."""
    # Windows writes redirected output as cp1252, which has neither the QR code's blocks nor every folder's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
