"""What is kept beside a section version. It can change without making a new edition."""

from webapp.notes.structure import Frozen, Risk


class StoredRules(Frozen):
    """Only what cannot be computed again. The keys are ids, such as "C1"."""

    operator: dict[str, str] = {}
    node: dict[str, str] = {}
    colours: dict[str, Risk] = {}
