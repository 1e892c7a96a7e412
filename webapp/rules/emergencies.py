"""The packaged rules for emergencies, and the signs that they share, as they are written."""

from pathlib import Path
from typing import Any

from webapp.language.lexicon.words import load_data

_DATA = Path(__file__).parent / "data" / "emergencies"
SIGNS: dict[str, str] = load_data(_DATA / "signs.yaml")
RULES: dict[str, dict[str, Any]] = {
    name: rule
    for path in sorted(_DATA.glob("rules/*.yaml"))
    for name, rule in load_data(path).items()
}
