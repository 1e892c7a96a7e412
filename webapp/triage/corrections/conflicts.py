"""Applies the corrections that are clear, and asks about those that are not."""

from webapp.language.document import Excerpt
from webapp.language.text import Span, fold
from webapp.search.catalog import Catalog
from webapp.triage.case import PREGNANCY, SEX, Case, ClauseRole, Conflict, Resolution, Splice
from webapp.triage.chart import Chart
from webapp.triage.corrections import bare_values, matching, reopening, values, words
from webapp.triage.corrections.claims import CUES, Claim, Comparison, Said, has_more_than, subjects
from webapp.triage.corrections.splicing import apply_splice, current_form, splice_of
from webapp.triage.errors import InvalidError
from webapp.triage.fields.wordings import is_no, is_yes_or_no
from webapp.triage.patient import MALE, YES, set_trait

REPLACE, KEEP_BOTH, KEEP_OLD = "Substituir", "Manter os dois", "Manter o anterior"
NOTHING_WITHDRAWN = (
    "Não achei o que retirar do caso. Diga o dado, como em “desconsidere o enalapril”, ou edite-o "
    "no painel."
)
_NOTHING_REPLACED = "Não achei o que isso corrige, e anotei como dado novo."
_QUOTED = 3
_MOST_CONFLICTS = 5
"""A pasted chart may differ from the first message in many values. It is then a second account."""


def reconcile(chart: Chart, number: int, catalog: Catalog, *, is_pointed_out: bool = False) -> None:
    case, comparison = chart.case, Comparison(chart, number, is_pointed_out)
    was_impossible, unmatched = _is_impossible(case), []
    if comparison.old:
        unmatched = matching.claim_withdrawals(comparison)
        matching.claim_contradictions(comparison)
        values.claim_values(comparison)
        bare_values.claim_bare_values(comparison)
        words.claim_sides(comparison)
        words.claim_answers(comparison)
    matching.claim_traits(comparison)
    matching.claim_substitutes(comparison)
    words.claim_disowned(comparison)
    words.claim_codes(comparison)
    words.claim_the_rest(comparison)

    sure = [claim for claim in comparison.claims if claim.is_sure]
    notes = [resolve(case, claim.options[0], catalog) for claim in sure if claim.options]
    for claim in [claim for claim in comparison.claims if not claim.is_sure][:_MOST_CONFLICTS]:
        _ask(case, *_question(claim))
    if not was_impossible and _is_impossible(case):
        options = matching.impossible_pregnancy(comparison) | {KEEP_BOTH: Resolution()}
        _ask(case, "O caso diz “masculino” e “gestante”. O que vale?", options)
    elif case.about_patient(SEX) == MALE and not was_impossible:
        for illness, options in matching.impossible_in_a_man(comparison):
            question = f"O caso diz “masculino” e “{illness}”. O que vale?"
            _ask(case, question, options | {KEEP_BOTH: Resolution()})
    for said in unmatched:
        said.clause.role = ClauseRole.FILLER
    is_cued = comparison.old and any(
        said.words.has("corrects", "mistake") for said in comparison.message
    )
    if unmatched or (
        not (comparison.new or sure) and any(said.words.has(*CUES) for said in comparison.message)
    ):
        notes.append(NOTHING_WITHDRAWN)
    elif (
        is_cued
        and not (comparison.claims or is_pointed_out)
        and any(map(comparison.is_cued, comparison.new))
    ):
        notes.append(_NOTHING_REPLACED)
    for said in comparison.new if sure else ():
        _absorb(case, said, comparison)
    if notes:
        case.announcements.setdefault(number, []).extend(notes)


def _is_impossible(case: Case) -> bool:
    return case.about_patient(SEX) == MALE and (case.about_patient(PREGNANCY) or "").lower() == YES


def _absorb(case: Case, said: Said, comparison: Comparison) -> None:
    """A correction that has been applied does not print. What else its clause says does."""
    claims = [claim for claim in comparison.claims if claim.source is said]
    spans = [span for claim in claims if claim.is_sure for span in claim.spans]
    if not claims and not comparison.is_cued(said):
        return
    spans += [  # these only name what is corrected
        fact.span
        for fact in subjects(said.words)
        if fact.holds and not fact.quantity and comparison.earlier(fact)
    ]
    if all(claim.is_sure for claim in claims) and not has_more_than(said, spans):
        said.clause.role = ClauseRole.CORRECTION
        return
    for hit in said.words.cues:
        tail = Span(said.words.span_of(hit).start, said.words.span.end)
        is_a_tail = hit.first > said.words.first and len(said.text_of(tail).split()) <= _QUOTED
        if hit.meaning.name == "rejects" and is_a_tail and any(one.is_sure for one in claims):
            apply_splice(case, splice_of(said.clause, said.words, tail))  # "…, e não 108"
        if hit.meaning.name in CUES and said.words.first == hit.first:
            apply_splice(case, splice_of(said.clause, said.words, said.words.span_of(hit)))


def _question(claim: Claim) -> tuple[str, dict[str, Resolution]]:
    """Replacing moves the new words into the old place, so they leave their own."""
    said, first = claim.source, claim.options[0]
    own = [splice_of(said.clause, said.words, span) for span in claim.spans]
    if claim.spans and not has_more_than(said, claim.spans):
        own = [Splice(clause=said.clause.id, start=0, old=said.clause.text)]
    for option in claim.options:
        option.splices += own
    keep = {KEEP_OLD: Resolution(splices=own)} if claim.excludes else {KEEP_BOTH: Resolution()}
    now = said.text_of(claim.spans[0]) if claim.spans and first.after else said.clause.text
    if len(claim.options) == 1:
        now = first.after if claim.excludes else now
        return f"O caso diz “{first.before}”, e agora “{now}”. Substituir?", {REPLACE: first} | keep
    options = {f"{REPLACE} “{option.before}”": option for option in claim.options}
    return f"“{now}” corrige qual destes dados?", options | keep


def _ask(case: Case, question: str, options: dict[str, Resolution]) -> None:
    if all(conflict.question != question for conflict in case.conflicts):
        id_ = f"K{case.turns}.{len(case.conflicts) + 1}"
        case.conflicts.append(Conflict(id=id_, question=question, options=options))


def answer(case: Case, conflict_id: str, option: str, catalog: Catalog) -> str:
    """Returns what the chat says of it."""
    conflict = next((one for one in case.conflicts if one.id == conflict_id), None)
    if not conflict:
        raise InvalidError("Esta pergunta já foi respondida. Recarregue o caso.", "conflicts")
    if option not in conflict.options:
        raise InvalidError(
            f"Responda com uma destas opções: {', '.join(conflict.options)}.", "conflicts"
        )
    case.conflicts.remove(conflict)
    return resolve(case, conflict.options[option], catalog)


def typed_option(case: Case, message: Excerpt) -> str | None:
    """The option that a short message picks for the first open conflict, if it picks one."""
    options = list(case.conflicts[0].options) if case.conflicts else []
    was_just_asked = len(options) == 2 and case.conflicts[0].id.startswith(f"K{case.turns - 1}.")
    if was_just_asked and is_yes_or_no(message):
        return options[is_no(message)]
    typed = fold(message.text)
    begun = [option for option in options if len(typed) > 5 and fold(option).startswith(typed)]
    return begun[0] if len(begun) == 1 else None


def resolve(case: Case, resolution: Resolution, catalog: Catalog) -> str:
    """Returns what the chat says of it."""
    reopening.follow_words(case, resolution.before, catalog)
    for splice in resolution.splices:
        apply_splice(case, splice)
    for field_id, value in resolution.patient.items():
        set_trait(case, field_id, value)
    drop_settled(case)
    if resolution.after:
        return f"Corrigido: “{resolution.before}” passa a “{resolution.after}”."
    return (
        f"Retirado do caso: “{resolution.before}”." if resolution.before else "Mantido como estava."
    )


def drop_settled(case: Case) -> None:
    """A conflict ends by itself when the words on either side of it are gone."""

    def stands(splice: Splice) -> bool:
        clause = current_form(case, splice.clause)
        return bool(clause and splice.old in clause.text and case.hand.printed.get(clause.id, True))

    case.conflicts = [
        conflict
        for conflict in case.conflicts
        if any(
            (option.splices or option.patient) and all(map(stands, option.splices))
            for option in conflict.options.values()
        )
    ]
