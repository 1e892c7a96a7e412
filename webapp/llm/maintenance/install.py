"""Writing routes.yaml without losing an operator's edits."""

import hashlib
import os
import re
import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from webapp.llm.config.files import read_text

FROM_ENV = "from-env"
_STAMP = re.compile(r"# Written by `encaminha init` \((.+); ([0-9a-f]{16})\)\. You may edit it\.\n")


@dataclass(frozen=True)
class Installed:
    """`origin` is the preset with its options, FROM_ENV, or None for the operator's own file."""

    origin: str | None
    edited: bool

    @classmethod
    def read(cls, path: Path) -> "Installed":
        text = read_text(path)
        stamp = _STAMP.search(text)
        if stamp is None:
            return cls(None, edited=True)
        return cls(stamp[1], edited=_digest(text.replace(stamp[0], "", 1)) != stamp[2])

    @property
    def replaceable(self) -> bool:
        """Whether `init` could write the same file again."""
        return not self.edited and self.origin != FROM_ENV


def write_manifest(path: Path, text: str, origin: str) -> Path | None:
    _make_folders(path.parent)
    stamp = f"# Written by `encaminha init` ({origin}; {_digest(text)}). You may edit it.\n"
    return replace_file(path, stamp + text)


def replace_file(path: Path, text: str) -> Path | None:
    """Replaces the file in one step, and gives the backup of the previous one, if any."""
    path = path.resolve()
    backup = None
    if path.exists():
        names = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
        backup = next(name for name in names if not name.exists())
        shutil.copy(path, backup)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    draft.write_text(text, encoding="utf-8")
    if backup:
        shutil.copymode(path, draft)
    draft.replace(path)
    return backup


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _make_folders(folder: Path) -> None:
    """Open to all, whatever the umask: root's embedded database runs as another user."""
    for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
        missing.mkdir(exist_ok=True)
        missing.chmod(0o755)
