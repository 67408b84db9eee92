"""`perudo demo` as a newcomer runs it, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def perudo_demo(folder, *options, **environment):
    """Gives the process and the URL that it printed. Its temporary files go in `folder`."""
    with subprocess.Popen(
        [sys.executable, "-c", "from perudo.cli import main; main()", "demo", *options],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder)} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = next((found[0] for line in process.stdout if (found := re.search(r"http://\S+", line))), None)
            assert url, process.stderr.read()
            yield process, url
        finally:
            process.kill()
