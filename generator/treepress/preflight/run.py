from dataclasses import dataclass, field

from treepress.content.presets import Preset
from treepress.faults import Fault


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    unjudged: list[Fault] = field(default_factory=list)


def preflight(data: bytes, preset: Preset, shown: str) -> Report:
    return Report()
