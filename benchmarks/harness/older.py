"""Runs the server of an older commit, to be measured in turn with this checkout's."""

import subprocess
import tempfile
from contextlib import contextmanager

from tests.support.deployment import ROOT


@contextmanager
def checkout(commit):
    """Give a temporary folder that holds the product as it was at that commit."""
    command = ["git", "archive", commit, "perudo", "templates"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    with tempfile.TemporaryDirectory(prefix="perudo-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield folder


def serve(deployment, folder):
    """Start `perudo serve` from the checkout in `folder`."""
    return deployment.serve(f"PYTHONPATH='{folder}' perudo serve")
