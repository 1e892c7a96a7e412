"""The rules of a document that has been read and is not in the index."""

from collections.abc import Iterator
from typing import Any

from ingest.outline.note import Parsed
from ingest.read.lines import Refused
from ingest.rules.keys import rule_keys
from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.notes.stored_rules import Provision, ProvisionLists, StoredRules
from webapp.notes.structure import SectionVersion
from webapp.rules import Evidence, Parser, RuleError, Truth, evaluate
from webapp.rules.sections import RuleSource, SectionRules, written_rules

_MOST_FAULTS = 5


def section_rules(parsed: Parsed, reader: Reader) -> list[SectionRules]:
    note = parsed.note
    versions = [SectionVersion.of("", note.header, section) for section in note.sections]
    operators = [one.operator for one in parsed.written]
    stored = [StoredRules(operator=one) for one in operators]
    stored = stored or [StoredRules(outside_table=parsed.outside_table)] * len(versions)
    return [
        SectionRules(version, reader, one, versions)
        for version, one in zip(versions, stored, strict=True)
    ]


def check_rules(parsed: Parsed, vocabulary: Vocabulary) -> None:
    """Refuses an outline with a rule that does not parse, and adds to its warnings."""
    sections, parser = section_rules(parsed, Reader(vocabulary)), Parser(vocabulary)
    written = {
        place_and_rule: None
        for rules in sections
        for place_and_rule in written_rules(rules.version, rules.stored.operator)
    }
    faults = []
    for place, text in written:
        try:
            if evaluate(parser.parse(text), Evidence([], vocabulary)).value is Truth.TRUE:
                parsed.warnings.append(f"{place}: its rule is true of a case that says nothing")
        except RuleError as error:
            faults.append(f"{place}: {error}")
    if faults:
        more = f"\n  and {len(faults) - _MOST_FAULTS} more" * (len(faults) > _MOST_FAULTS)
        listed = "".join(f"\n  {fault}" for fault in faults[:_MOST_FAULTS])
        raise Refused(f"the outline has a mistake in a rule:{listed}{more}")
    parsed.warnings += dict.fromkeys(line for rules in sections for line in _outdated(rules))


def _outdated(rules: SectionRules) -> Iterator[str]:
    """An exclusion is a copy of a remark, and editing the remark leaves the copy behind."""
    remarks = "\n".join(one.full_text for one in rules.version.remarks)
    for item in rules.stored.operator.section.exclusions or ():
        if item.from_note and item.text not in remarks:
            yield (
                f'"{rules.version.title}": no remark has the exclusion "{item.text[:60]}"; '
                "mend or delete it, or remove its `from_note`"
            )


def criterion_keys(rules: SectionRules, id_: str) -> dict[str, Any]:
    """As the outline has them."""
    if rules.sources[id_] is RuleSource.OPERATOR:
        return {"rule": rules.stored.operator.criteria[id_]}
    return rule_keys(rules.criteria[id_], rules.sources[id_])


def list_keys(rules: SectionRules, lists: ProvisionLists, given: ProvisionLists) -> dict[str, Any]:
    """An empty list is written only where the operator emptied it."""

    def entry(item: Provision) -> dict[str, Any]:
        keys = item.model_dump(mode="json", exclude_defaults=True)
        return keys if item.rule else keys | rule_keys(*rules.rule_of(item))

    return {
        name: list(map(entry, items))
        for name, items in lists
        if items or getattr(given, name) is not None
    }
