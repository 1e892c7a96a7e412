"""Changing some words of a clause. The old clause is kept, and a new one takes its place."""

from webapp.language.concepts import ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact
from webapp.language.lexicon.words import FUNCTION_WORDS
from webapp.language.text import Span
from webapp.language.tokens import Token
from webapp.triage.case import Case, Clause, ClauseRole, Splice

_SEPARATORS = frozenset((",", "e", "ou", "nem", "+", ";", "/", "|", "\n"))
_TURNS = ("corrects", "mistake", "mix_up", "instead", "erases")
_LOOSE_ENDS = " ,;:+/-"


def splice_of(clause: Clause, words: Excerpt, span: Span, new: str = "") -> Splice:
    """`span` is in the document that `words`, the clause's own, are part of."""
    start, end = max(0, span.start - words.span.start), span.end - words.span.start
    return Splice(clause=clause.id, start=start, old=clause.text[start:end], new=new)


def item_of(fact: Fact, words: Excerpt) -> Span:
    """The fact with all that is said of it, up to the next item of its list."""
    others = [other for other in _subjects(words) if other.span.start >= fact.span.end]
    limit = others[0].span.start if others else words.span.end
    shares_its_time = any(
        other is not fact and other.when is fact.when for other in _subjects(words)
    )
    if fact.when and shares_its_time and fact.when.span.start > fact.span.start:
        limit = min(limit, fact.when.span.start)
    own = [value.span.end for value in words.values if value.owner is fact]
    end = max([fact.span.end, *own])
    turns = (words.span_of(hit).start for hit in words.cues if hit.meaning.name in _TURNS)
    limit = min([limit, *(at for at in turns if at >= end)])
    tokens = [token for token in words.tokens if end <= token.start < limit]
    depth, when = 0, fact.when.span if fact.when else Span(0, 0)
    for token in tokens:
        depth += (token.text == "(") - (token.text == ")")
        is_in_its_date = when.start <= token.start < when.end
        if depth < 0 or (not depth and token.text in _SEPARATORS and not is_in_its_date):
            break
        end = end if token.text in FUNCTION_WORDS else token.end
    return Span(fact.span.start, end)


def removal_of(fact: Fact, clause: Clause, words: Excerpt) -> Splice:
    """The fact leaves with its separator. The last of its kind takes its verb along."""
    start, end = item_of(fact, words)
    for one in _subjects(words):  # "Pé diabético com úlcera" leaves whole.
        between = [token.text for token in words.tokens if end <= token.start < one.span.start]
        if between == ["com"] and one.concept.kind is ConceptKind.FINDING:
            end = item_of(one, words).end
    others = [one for one in _subjects(words) if not start <= one.span.start < end]
    before = [token for token in words.tokens if token.end <= start]
    after = [token for token in words.tokens if token.start >= end]
    if not others:
        start, end = words.span
    elif not any(other.concept.kind is fact.concept.kind for other in others):
        earlier = [item.span.end for item in others if item.span.end <= start]
        start = (
            max([words.span.start, *earlier]) if fact.concept.kind is ConceptKind.DRUG else start
        )
        end = end if earlier else _past_separators(after, end)
    elif separators := [token for token in before[-2:] if token.text in _SEPARATORS]:
        previous = [token.end for token in before if token.end <= separators[0].start]
        start = previous[-1] if previous else start
    else:
        end = _past_separators(after, end)
    return splice_of(clause, words, Span(start, end))


def _subjects(words: Excerpt) -> list[Fact]:
    return [
        f
        for f in words.facts
        if f.concept.kind is not ConceptKind.QUALIFIER and not f.concept.general
    ]


def _past_separators(after: list[Token], end: int) -> int:
    return next((token.start for token in after if token.text not in _SEPARATORS), end)


def apply_splice(case: Case, splice: Splice) -> bool:
    """False if later changes have taken away the words that it was for."""
    old = current_form(case, splice.clause)
    if not old or (start := _nearest(old.text, splice)) is None:
        return False
    head, tail = old.text[:start], old.text[start + len(splice.old) :]
    text = (
        f"{head}{splice.new}{tail.lstrip(' ') if not splice.new and head.endswith(' ') else tail}"
    )
    if not (text := text.strip(_LOOSE_ENDS)):
        case.superseded.append(old.id)
        return True
    kept = old.model_dump(include={"message", "day", "joint", "role", "about"})
    new = case.add_clause(text, replaces=old.id, **kept)
    supersede(case, old, new)
    for cited in case.reading.fields.values():
        cited += [new.id] * (old.id in cited)
    for entry in case.hand.fields.values():
        entry.clause = new.id if entry.clause == old.id else entry.clause
    if case.hand.printed.pop(old.id, False):
        case.hand.printed[new.id] = True
    return True


def supersede(case: Case, old: Clause, new: Clause) -> None:
    case.superseded.append(old.id)
    if new.role is not ClauseRole.CORRECTION:
        case.corrections.setdefault(new.id, []).append(old.id)


def current_form(case: Case, clause_id: str) -> Clause | None:
    """The clause, or the latest that restates it. None once it has been withdrawn."""
    clause = case.clause(clause_id)
    for later in case.clauses[case.clauses.index(clause) :] if clause_id in case.superseded else ():
        clause = later if later.replaces == clause.id else clause
    return None if clause.id in case.superseded else clause


def _nearest(text: str, splice: Splice) -> int | None:
    places = (
        text.find(splice.old, splice.start),
        text.rfind(splice.old, 0, splice.start + len(splice.old)),
    )
    return min(
        (at for at in places if at >= 0), key=lambda at: abs(at - splice.start), default=None
    )
