"""A publisher's folder, and single files of it for tests that need no whole build."""

from typing import NamedTuple

from support import treepress
from treepress.brief import survey
from treepress.export.svg import write_svg
from treepress.games.game import Printables
from treepress.press import Job, Press
from treepress.production.examination import examine


def write(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def copy_ours(folder, *options):
    """What `treepress templates` says. It finds a brief there, since that is slow to draw."""
    result = treepress("templates", write(folder, {survey.FILE: ""}), *options)
    assert result.exit_code == 0, result.output
    return result.output


def errors(said):
    """The lines that stop a command, each of which would do so alone."""
    return "\n".join(line for line in said.splitlines() if line.startswith("Error: "))


class Draft(NamedTuple):
    """One game in colour. A file is laid out when it is asked for, and refused if it is faulty."""

    press: Press
    job: Job
    printables: Printables

    def pdf(self, name, paper="a4"):
        (file,) = (file for file in self.printables.files if file.name == name)
        return self._faultless(self.press.home_pdf(file, paper).data)

    def svg(self, name, folder):
        ((piece, side),) = (each for each in self.printables.sides if each[1].name == name)
        svg = write_svg(piece.form.cut_out(side()), side.title, self.press.theme.inks)
        return write(folder, {f"{name}.svg": self._faultless(svg)}) / f"{name}.svg"

    def _faultless(self, data):
        self.press.conclude()
        return data


def draft(folder, game="star-on-top", language="en"):
    press = Press(folder)
    (job,) = press.jobs(game, language)
    return Draft(press, job, job.printables(job.kit))


def examined(folder, game=None, language="en"):
    """A draft of each game, after all that a build does before it writes."""
    press = Press(folder)
    layout = examine(press, game, language, tell=print)
    press.conclude()
    return [Draft(press, laid.job, laid.colour) for laid in layout.games]
