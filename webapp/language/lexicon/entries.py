"""The vocabulary's files, read and checked. docs/language.md describes the format."""

import re
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import yaml

from webapp.language.concepts import ANY_DRUG, Band, Concept, ConceptKind, Scale
from webapp.language.lexicon.words import load_data, word_map
from webapp.settings import SetupError

_NUMBER = r"-?\d+(?:\.\d+)?"
_BAND = re.compile(rf"(.+) ({_NUMBER})\.\.({_NUMBER})")
_RANGE = re.compile(rf"(?:(\S+) )?({_NUMBER})\.\.({_NUMBER})")
_OTHER_UNIT = re.compile(rf"(\S*?)(\?)?(?: \*({_NUMBER}))?")
_DOSE = re.compile(rf"(?:({_NUMBER}) )?(mg|mcg|g|UI)")
_UNITS = {"", *word_map("units").values(), *word_map("periods").values()}
_ANY_VALUE = Scale("", 0, 1e9, {"": 1}, (1,))
"""That of an exam with a `measure` and no `unit`."""
_LISTS = ("area", "background", "general", "idioms")


class Entries:
    """What the files say together. A name that comes again adds to its concept."""

    def __init__(self, paths: list[Path]) -> None:
        self.concepts: dict[str, Concept] = {}
        self.classes: dict[str, str] = {}
        self.idioms: list[str] = []
        self._details: dict[str, Callable[[str, str], None]] = {
            "includes": self._add_members,
            "described": lambda name, value: self._named(name).descriptions.extend(_split(value)),
            "label": lambda name, value: self._named(name).labels.extend(_split(value)),
            "cid": lambda name, value: self._named(name).codes.extend(_split(value)),
            "unit": self._add_scale,
            "dose": self._add_dose,
            "measure": self._add_band,
            "picture": self._add_picture,
            "words": self.classes.__setitem__,
        }
        files = {path: _parts(path, (*ConceptKind, *self._details)) for path in paths}
        for lists, maps in files.values():
            for kind in ConceptKind:
                for name in maps.get(kind, ()):
                    self.concepts.setdefault(name, Concept(name, kind, lists.get("area")))
        for path, (lists, maps) in files.items():
            entries: list[tuple[str, str, object]] = [(key, key, lists[key]) for key in lists]
            entries += [(heading, *entry) for heading in maps for entry in maps[heading].items()]
            for heading, name, value in entries:
                try:
                    self._add(heading, name, value)
                except ValueError as problem:
                    raise _fault(path, name, str(problem)) from None
        self._trace_lineages()

    def _add(self, heading: str, name: str, value: object) -> None:
        if not isinstance(value, str):
            raise ValueError('write it as "name: term, term -> concept, concept"')
        if heading in self._details:
            self._details[heading](name, value)
        elif heading == "idioms":
            self.idioms += _split(value)
        elif heading in _LISTS:
            for concept in map(self._named, _split(value)):
                concept.background |= heading == "background"
                concept.general |= heading == "general"
        else:
            concept, (terms, _, suggested) = self.concepts[name], value.partition("->")
            concept.terms += _split(terms)
            others = [self._named(other).name for other in _split(suggested)]
            concept.suggests = list(dict.fromkeys(concept.suggests + others))

    def _named(self, name: str) -> Concept:
        if name not in self.concepts:
            raise ValueError(f'no concept is named "{name}"; add it, or correct it')
        return self.concepts[name]

    def _add_members(self, name: str, members: str) -> None:
        for member in _split(members):
            self._named(member).parents.append(self._named(name).name)

    def _add_picture(self, name: str, words: str) -> None:
        self._named(name).picture += f" {words}"

    def _add_band(self, entry: str, concept: str) -> None:
        parts = _BAND.fullmatch(entry)
        if parts is None or float(parts[2]) > float(parts[3]):
            raise ValueError('write it as "exam low..high: concept", like "IMC 30..99"')
        band = Band(float(parts[2]), float(parts[3]), self._named(concept).name)
        exam = self._named(parts[1])
        exam.bands.append(band)
        exam.scale = exam.scale or _ANY_VALUE

    def _add_dose(self, name: str, dose: str) -> None:
        if not (parts := _DOSE.fullmatch(dose)):
            raise ValueError('write the full dose a day as "100 mg", in mg, mcg, g or UI')
        drug = self._named(name)
        drug.full_dose, drug.dose_unit = float(parts[1]) if parts[1] else None, parts[2]

    def _add_scale(self, name: str, value: str) -> None:
        first, *others = _split(value) or [""]
        own, converted = _RANGE.fullmatch(first), list(map(_OTHER_UNIT.fullmatch, others))
        if not (own and all(converted)):
            raise ValueError('write it as "mg/dL 10..2000, mmol/L *18"')
        factors = {own[1] or "": 1.0}
        implicit = [1.0]
        for other in filter(None, converted):
            factors.setdefault(other[1], float(other[3] or 1))
            implicit += [float(other[3] or 1)] if other[2] else []
        if unknown := factors.keys() - _UNITS:
            raise ValueError(f'the unit "{unknown.pop()}" is not known')
        scale = Scale(own[1] or "", float(own[2]), float(own[3]), factors, tuple(implicit))
        self._named(name).scale = scale

    def _trace_lineages(self) -> None:
        parents = {name: concept.parents for name, concept in self.concepts.items()}
        try:
            order = list(TopologicalSorter(parents).static_order())
        except CycleError as error:
            circle = ", ".join(error.args[1])
            raise SetupError(f"vocabulary: these include one another: {circle}") from None
        for concept in map(self._named, order):
            if concept.kind is not ConceptKind.EXAM:  # a thyroid nodule is measured as any nodule
                scales = (self.concepts[parent].scale for parent in concept.parents)
                concept.scale = concept.scale or next(filter(None, scales), None)
            own = {concept.name, *[ANY_DRUG] * (concept.kind is ConceptKind.DRUG)}
            concept.lineage = frozenset(own).union(
                *(self.concepts[parent].lineage for parent in concept.parents)
            )


def _parts(
    path: Path, maps: tuple[str, ...]
) -> tuple[dict[str, str], dict[str, dict[str, object]]]:
    try:
        content = load_data(path) or {}
    except (OSError, yaml.YAMLError) as error:
        raise SetupError(f"cannot read the vocabulary {path}: {error}") from error
    headings = ", ".join((*_LISTS, *maps))
    if not isinstance(content, dict):
        raise SetupError(f"the vocabulary {path} must be a mapping with any of: {headings}")
    for heading, value in content.items():
        if heading not in (*_LISTS, *maps):
            raise _fault(path, heading, f"unknown heading; use one of: {headings}")
        if heading in _LISTS and not isinstance(value, str):
            raise _fault(path, heading, "write it as text, on one line")
        if heading in maps and value and not isinstance(value, dict):
            raise _fault(path, heading, 'put one indented "name: value" a line under it')
    return (
        {heading: value for heading, value in content.items() if heading in _LISTS},
        {heading: value for heading, value in content.items() if heading in maps and value},
    )


def _split(listed: str) -> list[str]:
    return [item for part in listed.split(",") if (item := part.strip())]


def _fault(path: Path, entry: str, problem: str) -> SetupError:
    return SetupError(f'vocabulary {path}, entry "{entry}": {problem}')
