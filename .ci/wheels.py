"""Checks that installing needs no compiler, on each platform and Python that we name. It runs nothing there.

Markers are evaluated for the target, which uv can do and pip cannot. It asks the index that pip would.
With `--intel-mac`, it lists the versions that an Intel Mac gets for this Python.
"""

import ast
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    "Linux, x86-64": "x86_64-manylinux_2_28",
    "Linux, Arm": "aarch64-manylinux_2_28",
    "Windows, x86-64": "x86_64-pc-windows-msvc",
    "Mac, Apple silicon": "aarch64-apple-darwin",
    "Mac, Intel": "x86_64-apple-darwin",
}
OLDEST_MACOS = "13.0"


def environment_for_uv() -> dict[str, str]:
    """uv reads none of pip's settings."""
    listed = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"], text=True)
    settings = dict(line.split("=", 1) for line in listed.splitlines())
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    for setting, variable in (("index-url", "UV_DEFAULT_INDEX"), ("cert", "SSL_CERT_FILE")):
        for section in (":env:", "install", "global"):
            if value := settings.get(f"{section}.{setting}"):
                environment.setdefault(variable, ast.literal_eval(value))
    return environment


def resolve(platform: str, python: str, environment: dict[str, str], *options: str) -> dict[str, str]:
    """Each package's version."""
    command = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "compile",
        PROJECT,
        "--quiet",
        "--no-header",
        "--no-annotate",
    ]
    command += ["--python-platform", platform, "--python-version", python, *options]
    pins = subprocess.check_output(command, env=environment, text=True)
    return dict(pin.split("==") for pin in pins.split())


def check(platform: str, python: str, environment: dict[str, str]) -> tuple[bool, str]:
    try:
        wheels = resolve(platform, python, environment, "--only-binary", ":all:")
        newest = resolve(platform, python, environment)
    except subprocess.CalledProcessError:
        return False, "FAILED: it does not resolve; see above"
    # pip takes the newest release, and compiles it, even where an older one has a wheel.
    if compiled := [f"{name} {version}" for name, version in newest.items() if wheels.get(name) != version]:
        return False, f"FAILED: pip would compile {', '.join(compiled)}; give each an upper bound"
    betas = [f"{name} {version}" for name, version in wheels.items() if "b" in version or "rc" in version]
    if betas:
        return True, f"{len(wheels)} wheels, with PRE-RELEASES: {', '.join(betas)}"
    return True, f"{len(wheels)} wheels, with numba {wheels['numba']}"


def check_all(environment: dict[str, str]) -> bool:
    targets = [(name, python) for name in PLATFORMS for python in PYTHONS]
    with ThreadPoolExecutor(8) as pool:  # the time goes in waiting for the index
        results = list(pool.map(lambda target: check(PLATFORMS[target[0]], target[1], environment), targets))
    for (name, python), (_, outcome) in zip(targets, results, strict=True):
        print(f"{name:20}Python {python}  {outcome}")
    return all(passed for passed, _ in results)


def list_intel_mac(environment: dict[str, str]) -> None:
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    for name, version in resolve(PLATFORMS["Mac, Intel"], python, environment).items():
        print(f"{name}=={version}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--intel-mac"]:
        list_intel_mac(environment_for_uv())
    elif not check_all(environment_for_uv()):
        sys.exit(1)
