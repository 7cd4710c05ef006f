"""A running `treepress proof`, and a listener that follows it as a browser would."""

import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

PATIENCE = 120  # seconds; only a test that is failing waits so long
TEXT = "star-on-top/text/en.toml"


def named(character):
    return {TEXT: f'[events.star_die]\ncharacter = "{character}"\n'}


class Proof:
    def __init__(self, *options, cwd=None):
        command = [sys.executable, "-m", "treepress", "proof", "--no-browser", *map(str, options)]
        self.process = subprocess.Popen(
            command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        self.port = urlsplit(self.address).port
        self._replies = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self.hang_up()

    def hang_up(self):
        """A view that is still watched is still drawn."""
        while self._replies:
            self._replies.pop().close()

    def interrupt(self):
        """The exit code, and the rest of standard output and error."""
        self.process.send_signal(signal.SIGINT)
        said = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, *said

    def get(self, path, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", path, headers={"Connection": "close", **headers})
        self._replies.append(connection.getresponse())  # which has taken over the socket
        return self._replies[-1]

    def picture(self, page):
        reply = self.get(f"/pictures/{page['address']}")
        assert reply.status == 200
        return reply.read()

    def spots(self, page):
        return json.load(self.get(f"/spots/{page['address']}"))

    def watch(self, **view):
        return Watcher(self.get(f"/events?{urlencode(view)}"))


class Watcher:
    def __init__(self, events):
        self._events, self._last = events, None

    def until(self, is_wanted):
        """The last report, or else the next, that will do. A slow listener is not sent them all."""
        while not (self._last and is_wanted(self._last)):
            line = self._events.readline()
            assert line, "the proof ended"
            if line.startswith(b"data:"):
                self._last = json.loads(line.removeprefix(b"data:"))
                self._last["pages"] = {page["name"]: page for page in self._last["pages"]}
        return self._last

    def drawn(self, is_wanted=bool):
        return self.until(lambda report: report["doing"] != "drawing" and is_wanted(report))

    def checked(self):
        return self.until(lambda report: not report["doing"])
