"""The `perudo` command."""

import click

from perudo.cli.arena import arena
from perudo.cli.running import migrate, serve, worker


@click.group(commands=[serve, worker, migrate, arena])
@click.version_option(package_name="perudo")
def main() -> None:
    """Perudo by phone: Liar's Dice by text and keypad."""
