"""data/clinical.yaml, typed."""

from pathlib import Path
from typing import NamedTuple

import yaml


class Coronary(NamedTuple):
    table: dict[str, list[list[int]]]
    types: list[str]
    pain: str
    features: list[list[str]]
    against: dict[str, str]
    details: list[str]
    risk_factors: list[str]
    times_with_risk: list[int]


class Change(NamedTuple):
    needs: str
    of: list[str]
    times: float


_DATA = yaml.load((Path(__file__).parent / "data/clinical.yaml").read_bytes(), yaml.CSafeLoader)

EXCLUDES: dict[str, list[str]] = _DATA["excludes"]
IMPLIES: dict[str, str] = _DATA["implies"]
CLOSES: list[str] = _DATA["closes"]
ONCE_DAILY: list[str] = _DATA["once_daily"]
FULL_DOSE: str = _DATA["full_dose"]
QUESTIONS: dict[str, str] = _DATA["questions"]
BOUNDS: dict[str, tuple[float, float]] = _DATA["bounds"]
UNCOUNTED: list[str] = _DATA["uncounted"]
GRADES: dict[str, dict[str, dict[float, tuple[float, float]]]] = _DATA["grades"]
YEARLY = {name: Change(**change) for name, change in _DATA["yearly"].items()}
CORONARY = Coronary(**_DATA["coronary"])
