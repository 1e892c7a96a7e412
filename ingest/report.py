"""What `ingest preview` prints, as text or as data."""

from collections.abc import Iterator, Sequence
from typing import Any

from ingest.parse import Parsed
from webapp.notes.stored_rules import ExclusionItem, PriorityItem, Provision, ProvisionLists
from webapp.notes.structure import Item
from webapp.rules.sections import SectionRules

_WIDTH = 110


def as_data(parsed: Parsed, sections: Sequence[SectionRules]) -> dict[str, Any]:
    """An item's `text` includes its sub-items, one a line."""
    header = parsed.note.header
    return {
        **header.model_dump(include={"specialty", "title", "identification", "scope"}),
        "sections": list(map(_section_data, sections)),
        "remarks": [remark.full_text for remark in header.remarks],
        **_lists_data(sections[0], sections[0].listed[1]),
        "warnings": parsed.warnings,
        "left_out": parsed.left_out,
        "omitted": parsed.omitted,
    }


def _section_data(rules: SectionRules) -> dict[str, Any]:
    section = rules.version.section

    def criterion(id_: str) -> dict[str, Any]:
        keys: dict[str, Any] = {"rule": str(rules.criteria[id_]), "rule_source": rules.sources[id_]}
        keys["with_previous"] = id_ in rules.joined.get(id_, ())[1:]
        return _item_data(rules.version.criteria[id_]) | {"risk": rules.colours.get(id_), **keys}

    return {
        "title": section.title,
        "page": section.page,
        "text": section.text,
        "criteria": [criterion(id_) for id_ in rules.criteria if id_.startswith("C")],
        "fields": list(map(_item_data, section.fields)),
        "remarks": [remark.full_text for remark in section.remarks],
        "appendices": [appendix.title for appendix in section.appendices],
        **_lists_data(rules, rules.listed[0]),
        "advice": rules.advice,
    }


def _item_data(item: Item) -> dict[str, Any]:
    return item.model_dump(mode="json") | {"text": item.full_text}


def _lists_data(rules: SectionRules, lists: ProvisionLists) -> dict[str, Any]:
    def entry(item: Provision) -> dict[str, Any]:
        rule, source = rules.rule_of(item)
        return _item_data(item) | {"rule": str(rule), "rule_source": source}

    return {name: list(map(entry, items)) for name, items in lists}


def describe(parsed: Parsed, sections: Sequence[SectionRules]) -> str:
    header = parsed.note.header
    criteria = sum(len(section.criteria) for section in parsed.note.sections)
    fields = sum(len(section.fields) for section in parsed.note.sections)
    lines = [
        header.title,
        f"Identification: {header.identification}",
        f"Specialty: {header.specialty or 'not detected; give it with --specialty'}",
        f"Scope: {header.scope or 'everyone'}",
        f"{len(sections)} sections, {criteria} criteria, {fields} fields",
    ]
    first = next((one for one in sections if one.criteria), sections[0])
    for n, remark in enumerate(header.remarks, len(first.version.section.remarks) + 1):
        tags = _tags("indication" * remark.indication, first.colours.get(f"R{n}"))
        lines += _item("Remark on all sections", remark, tags)
        lines += _criterion_rule(first, f"R{n}")
    lines += _lists(first, first.listed[1], "Exclusion of the note", "Priority of the note")
    for number, rules in enumerate(sections, 1):
        lines += ["", *_section(number, rules)]
    lines += [""] * bool(parsed.left_out or parsed.warnings)
    lines += [f"Ignored: {text}" for text in parsed.left_out]
    lines += [f"Warning: {text}" for text in parsed.warnings]
    return "\n".join(lines)


def _section(number: int, rules: SectionRules) -> Iterator[str]:
    section = rules.version.section
    page = f"page {section.page}, " if section.page else ""
    yield f"{number}. {section.title} ({page}{len(section.text)} characters)"
    for n, one in enumerate(section.criteria, 1):
        colour = rules.colours.get(f"C{n}")
        group = " and ".join(rules.joined.get(f"C{n}", ()))
        tags = _tags(
            "EMERGENCY" * one.emergency,
            group and f"needs {group}",
            colour,
            one.destination,
            *one.cids,
        )
        yield from _item(f"  C{n}", one, tags)
        yield from _criterion_rule(rules, f"C{n}")
    for n, field in enumerate(section.fields, 1):
        yield from _item(f"  F{n}", field, "" if field.required else "conditional")
    for n, remark in enumerate(section.remarks, 1):
        tags = _tags("indication" * remark.indication, rules.colours.get(f"R{n}"))
        yield from _item(f"  R{n}", remark, tags)
        yield from _criterion_rule(rules, f"R{n}")
    yield from _lists(rules, rules.listed[0], "  Exclusion", "  Priority")
    own = {one.full_text for one in rules.listed[0].exclusions or ()}
    for exclusion in (*rules.exclusions, *rules.non_indications):
        if exclusion.text not in own:
            yield f"  The note's exclusion holds here: {_shorten(exclusion.text)}"
    yield from (f"  Links to: {_shorten(appendix.title)}" for appendix in section.appendices)


def _lists(rules: SectionRules, lists: ProvisionLists, *names: str) -> Iterator[str]:
    for name, (_, items) in zip(names, lists, strict=True):
        for item in items:
            yield from _item(name, item, _provision_tags(item))
            yield _rule(*rules.rule_of(item))


def _provision_tags(item: ExclusionItem | PriorityItem) -> str:
    if isinstance(item, PriorityItem):
        return _tags(item.risk, item.condition)
    return "OVERRULES CRITERIA" if item.overrules else "no reason to refer"


def _criterion_rule(rules: SectionRules, id_: str) -> list[str]:
    return [_rule(rules.criteria[id_], rules.sources[id_])] if id_ in rules.criteria else []


def _rule(rule: object, source: str) -> str:
    return f"       rule ({source}): {rule}"


def _tags(*tags: str | None) -> str:
    return ", ".join(filter(None, tags))


def _item(name: str, item: Item, tags: str) -> Iterator[str]:
    yield f"{name} {f'[{tags}] ' if tags else ''}{_shorten(item.text)}"
    yield from (f"       - {_shorten(subitem)}" for subitem in item.subitems)


def _shorten(text: str) -> str:
    """Both ends, since a wrong cut shows at either."""
    return text if len(text) <= _WIDTH else f"{text[: _WIDTH - 33]} … {text[-30:]}"
