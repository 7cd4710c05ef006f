"""A program: SVG on standard input, resvg's options as its argument, PNG on standard output."""

import json
import sys
from contextlib import suppress

import resvg_py

MOST_MEMORY = 2 * 2**30

if __name__ == "__main__":
    with suppress(ImportError, OSError, ValueError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    print("started", file=sys.stderr, flush=True)
    drawing, options = sys.stdin.buffer.read().decode(), json.loads(sys.argv[1])
    png = resvg_py.svg_to_bytes(drawing, dpi=96, font_size=16, skip_system_fonts=True, **options)
    sys.stdout.buffer.write(bytes(png))
