"""Checks that every supported Python, on every system, can install from wheels alone."""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from tests.support.server import ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PROCESSORS = ("x86_64", "aarch64")
SYSTEMS = ("pc-windows-msvc", "apple-darwin", "unknown-linux-gnu")


def resolve(requirements, python, platform, *options):
    command = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "compile",
        "-",
        "--quiet",
        "--no-header",
        *options,
    ]
    target = ["--python-version", python, "--python-platform", platform]
    return subprocess.run([*command, *target], input=requirements, capture_output=True, text=True)


def fault(requirements, python, platform):
    """pip takes the newest version even if that must be compiled, so that is the one tried."""
    result = resolve(requirements, python, platform)
    if not result.returncode:
        result = resolve(result.stdout, python, platform, "--only-binary", ":all:")
    return result.returncode and f"Python {python} on {platform}:\n{result.stderr}"


def main():
    to_build = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    to_run = [(ROOT / f"requirements{extra}.txt").read_text() for extra in ("", "-cluster")]
    requirements = "\n".join([*to_build, *to_run])
    targets = [(python, "-".join(rest)) for python, *rest in product(PYTHONS, PROCESSORS, SYSTEMS)]
    with ThreadPoolExecutor(4) as pool:
        faults = list(filter(None, pool.map(lambda each: fault(requirements, *each), targets)))
    if faults:
        sys.exit("\n".join(faults))
    print(f"All {len(targets)} pairs of a Python and a system install from wheels alone.")


if __name__ == "__main__":
    main()
