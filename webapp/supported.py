"""Where Encaminha runs. `make` runs this file first, so any Python 3.6+ must be able to read it."""

import sys

OLDEST, NEWEST = (3, 11), (3, 14)  # the embedded PostgreSQL has no build for a later one


def refusal(platform: str, version: "tuple[int, int]") -> "str | None":
    if platform in ("win32", "cygwin", "msys"):
        found, fix = "Windows", "Install WSL 2 (`wsl --install`) and run Encaminha inside it."
    elif not OLDEST <= version <= NEWEST:
        found = f"Python {version[0]}.{version[1]}"
        fix = f"Install Python 3.{NEWEST[1]}, delete any .venv, and try again."
    else:
        return None
    return (
        f"Encaminha needs Python 3.{OLDEST[1]} to 3.{NEWEST[1]} on Linux or macOS, "
        f"and this is {found}. {fix}"
    )


def refusal_here() -> "str | None":
    return refusal(sys.platform, sys.version_info[:2])


if __name__ == "__main__":
    sys.exit(refusal_here())
