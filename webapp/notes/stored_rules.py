"""What is kept beside a section version. It can change without making a new edition."""

from pydantic import Field

from webapp.notes.structure import Frozen, Item, Risk


class Provision(Item):
    """An exclusion, or a row of a priority table."""

    rule: str | None = None
    """The operator's."""
    from_note: bool = False
    """False for one that the operator added."""


class ExclusionItem(Provision):
    overrules: bool = True
    """It holds even against a criterion that is met. Otherwise it is only no reason to refer."""


class PriorityItem(Provision):
    risk: Risk
    condition: str | None = None
    """The one section that a note's table lists it under."""


class ProvisionLists(Frozen):
    """Each list, once given, stands for the note's own."""

    exclusions: tuple[ExclusionItem, ...] | None = None
    priorities: tuple[PriorityItem, ...] | None = None


class OperatorRules(Frozen):
    """The keys are ids of criteria."""

    criteria: dict[str, str] = Field(default_factory=dict)
    colours: dict[str, Risk | None] = Field(default_factory=dict)
    with_previous: dict[str, bool] = Field(default_factory=dict)
    """Whether a criterion counts only together with the one before it."""
    section: ProvisionLists = ProvisionLists()
    note: ProvisionLists = ProvisionLists()
    """The same beside every section of a note, so that each version stands by itself."""


class NodeDraft(Frozen):
    rule: str | None
    """None if every reply was refused."""
    models: tuple[str, ...]
    """Those that could be asked. After a refusal, only others are."""


class StoredRules(Frozen):
    """Only what cannot be computed again from the note's sections."""

    operator: OperatorRules = OperatorRules()
    node: dict[str, NodeDraft] = Field(default_factory=dict)
    outside_table: str = ""
    """A priority table that the note prints outside its sections."""
