"""Serves the live proof until it is interrupted."""

import threading
import webbrowser
from contextlib import suppress
from functools import partial

from treepress import console
from treepress.content.layer import BUILT_IN
from treepress.press import Press
from treepress.proof.desk import Desk
from treepress.proof.folder import Folder
from treepress.proof.presses import Presses
from treepress.proof.server import HOST, Server, listen


def run(press: Press, game: str | None, language: str, port: int, no_browser: bool) -> None:
    folder = press.templates.own
    theme = press.templates.theme if press.templates.is_borrowed or not folder else ""
    watched = Folder(folder or BUILT_IN)
    game, (language, *_) = next(iter(press.languages(game, language).items()))
    desk = Desk(Presses(folder, theme), {"game": game, "language": language})
    server, stop = Server(desk), threading.Event()
    threads = [
        threading.Thread(target=desk.work),
        threading.Thread(target=watched.watch, args=[stop, partial(desk.follow, watched)]),
    ]
    with listen(port) as listener, suppress(KeyboardInterrupt):
        try:
            for thread in threads:
                thread.start()
            address = f"http://{HOST}:{listener.getsockname()[1]}/"
            console.say(address)
            console.progress(f"Watching {folder or BUILT_IN}. Ctrl-C ends this.")
            if not no_browser:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.run([listener])
        finally:
            stop.set()
            desk.close()
