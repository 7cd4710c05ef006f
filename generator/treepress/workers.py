"""Small programs of ours that run apart, since a short file can make a library take all memory."""

import subprocess
import sys
from pathlib import Path

from treepress.faults import Fault, Refusal

STARTED = b"started"  # each writes this to standard error before it reads its input


def run_worker(
    program: Path, argument: str, data: bytes, seconds: float
) -> subprocess.CompletedProcess[bytes]:
    """Any failure that is returned, or a `TimeoutExpired`, is the data's doing."""
    command = [sys.executable, "-P", str(program), argument]
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired as error:
        if STARTED in (error.stderr or b"").splitlines():
            raise
        reason = f"it was silent for {seconds} seconds"
    except OSError as error:
        reason = str(error)
    else:
        said = run.stderr.splitlines()
        if STARTED in said:
            return run
        reason = said[-1].decode(errors="replace") if said else f"exit code {run.returncode}"
    problem = f"its helper program {program.name} cannot start ({reason})"
    remedy = "Your files are not at fault. Install treepress again, or let it run Python."
    raise Refusal(Fault("treepress", "", problem, remedy))
