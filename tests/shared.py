"""Real notes and labelled cases, which live beside the repository and are not part of it."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

# In CI nothing is skipped, so these tests fail without the folder.
needs_shared = pytest.mark.skipif(
    not (SHARED.is_dir() or os.environ.get("CI")),
    reason="the real notes and cases (../shared) are not present",
)
