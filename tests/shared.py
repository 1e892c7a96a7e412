"""Real notes and labelled cases, which live beside the repository and are not part of it."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

# In CI these tests fail without the folder, unless that CI says that it cannot have it.
_IS_REQUIRED = os.environ.get("CI") and not os.environ.get("WITHOUT_SHARED")
needs_shared = pytest.mark.skipif(
    not (SHARED.is_dir() or _IS_REQUIRED),
    reason="the real notes and cases (../shared) are not present",
)
