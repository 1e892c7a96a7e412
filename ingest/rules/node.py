"""The optional node `notes.rules`: a model drafts the rules that nobody has written."""

from collections.abc import Callable
from functools import partial

from ingest.rules.prompt import SCHEMA, checked_rule, messages
from webapp.language.reader import Reader
from webapp.llm import ChatNode, Outcome
from webapp.llm.attempts import INVALID_REPLIES
from webapp.notes.stored_rules import NodeDraft
from webapp.rules.sections import RuleSource, SectionRules, broken_drafts
from webapp.store.database import Database
from webapp.store.notes import index, rules


class NodeUnavailableError(Exception):
    pass


class NodeDrafter:
    """It runs after a note is published, and stores each draft as it comes, so it can resume."""

    def __init__(self, node: ChatNode, reader: Reader, say: Callable[[str], None]) -> None:
        self._node, self._reader, self._say = node, reader, say
        self._models = tuple(endpoint.target.model for endpoint in node.endpoints)

    async def draft_missing(self, db: Database, key: str) -> None:
        _, versions = await index.live_sections(db, key)
        stored = await rules.load(db, [version.id for version in versions])
        sections = (SectionRules(one, self._reader, stored.get(one.id)) for one in versions)
        wanted = [(section, id_) for section in sections for id_ in self._lacking(section)]
        if not wanted:
            return
        self._say(f"  Asking {self._node.name} for {len(wanted)} rules of {key}.")
        taken = 0
        for done, (section, id_) in enumerate(wanted):
            try:
                draft = await self._draft(section, id_)
            except NodeUnavailableError as error:
                self._say(
                    f"  Warning: {error}. {len(wanted) - done} criteria keep the drafter's rules "
                    "until you run `ingest reindex`."
                )
                return
            async with index.changing(db) as tx:
                await rules.add_draft(tx, section.version.id, id_, draft)
            taken += draft.rule is not None
        self._say(f"  Took {taken} drafts; {len(wanted) - taken} failed the checks.")

    def _lacking(self, section: SectionRules) -> list[str]:
        drafts = section.stored.node
        broken = dict(broken_drafts(section.stored, self._reader.vocabulary))
        return [
            id_
            for id_, source in section.sources.items()
            if (source is RuleSource.NODE and id_ in broken)
            or (source is RuleSource.DRAFTER and not self._has_refused(drafts.get(id_)))
        ]

    def _has_refused(self, draft: NodeDraft | None) -> bool:
        return draft is not None and set(self._models) <= set(draft.models)

    async def _draft(self, section: SectionRules, id_: str) -> NodeDraft:
        item, condition = section.version.criteria[id_], section.version.condition
        completion = await self._node.complete(
            messages(item, condition, section.criteria[id_], self._reader),
            partial(checked_rule, item=item, reader=self._reader),
            schema=SCHEMA,
        )
        has_replied = {Outcome.OK, *INVALID_REPLIES}
        if not any(attempt.outcome in has_replied for attempt in completion.attempts):
            raise NodeUnavailableError(completion.error)
        rule = str(completion.value) if completion.value else None
        return NodeDraft(rule=rule, models=self._models)
