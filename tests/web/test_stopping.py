"""A server that is told to stop still serves the requests that it has read."""

import subprocess
import sys

# The one thread is kept busy until the second request waits for it and the server has been interrupted.
PROGRAM = """
import signal, socket, threading, time
from types import SimpleNamespace
from flask import Flask
from perudo.web import server

app, stopping = Flask("test"), threading.Event()
app.config["MAX_CONTENT_LENGTH"] = 100
service = SimpleNamespace(
    settings=SimpleNamespace(waiting_pages=0, worker=False), waiting_pages=SimpleNamespace(close=stopping.set)
)
server.WORKING_THREADS, server.Worker = 1, lambda service: SimpleNamespace(stop=lambda: None)

@app.get("/<name>")
def answer(name):
    if name == "first":
        ask("second")
        while not serve.__self__.task_dispatcher.queue:
            time.sleep(0)
        with serve.__self__.task_dispatcher.lock:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGTERM)
        stopping.wait()
    print(name)
    return ""

def ask(name):
    clients.append(socket.create_connection(listener.getsockname()))
    clients[-1].sendall(f"GET /{name} HTTP/1.0\\r\\n\\r\\n".encode())

clients, listener = [], server.listen("127.0.0.1", 0)
with server.serving(app, service, listener) as serve:
    ask("first")
    serve()
"""


def test_a_request_that_waits_for_a_thread_is_served_before_the_stop():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=60, check=True)
    assert (done.stdout.split(), done.stderr) == (["first", "second"], "")
