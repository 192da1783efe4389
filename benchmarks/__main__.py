"""Runs every benchmark, or those named, and exits with 1 if a target is missed."""

import sys
from importlib import import_module
from pathlib import Path

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py") if path.stem != "harness")

missed = []
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    if not import_module(f"benchmarks.{name}").main():
        missed.append(name)
sys.exit(f"\nMissed a target: {', '.join(missed)}" if missed else 0)
