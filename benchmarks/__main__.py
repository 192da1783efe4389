"""Runs every benchmark, or those named, and exits with 1 if a target is missed."""

import subprocess
import sys
from pathlib import Path

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py") if path.stem != "harness")

missed = []
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    # Each in a process of its own: a measured child's peak memory begins at its parent's size.
    script = f"from benchmarks.{name} import main; raise SystemExit(not main())"
    if subprocess.run([sys.executable, "-c", script]).returncode:
        missed.append(name)
sys.exit(f"\nMissed a target: {', '.join(missed)}" if missed else 0)
