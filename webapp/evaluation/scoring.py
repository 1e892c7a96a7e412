"""What each result scores on each figure. A figure is a share of checks, some of which fail."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from webapp.evaluation.labels import Labelled, title_key
from webapp.evaluation.run import CaseRun
from webapp.language.text import fold
from webapp.rules import CriterionState
from webapp.triage.assessment import Assessment, Verdict
from webapp.triage.case import AGE, PREGNANCY, SEX, Case
from webapp.triage.patient import YES
from webapp.triage.writing.referral import referral_body

# Words that only introduce an identifier. They go with it, and are not clinical content.
_LABEL = re.compile(
    "nome|paciente|pcte?|pac|sra?|dona|seu|cpf|cns|rg|sus|cartao|tel|telefone|fone|cel|celular"
    "|contato|zap|whats|whatsapp|e?mail|end|endereco|mora|reside|residente|moradora?|cep|dn|nasc"
    "|nascid[ao]|nascimento|data|prontuario|d[aeo]|em|n[ao]|del[ae]|[aeo]"
    "|dra?|enf|d|n|id|identificacao|usuari[oa]|crm|coren|rqe|pront|matricula|sisreg|requisicao"
    "|pedido|protocolo|recados?|responsavel|solicitante|vulgo|apelido|social|ssp"
)
_STRUCTURED = re.compile(r"\S+@\S+|[\d .()+-]{9,}")


@dataclass(frozen=True)
class Check:
    figure: str
    holds: bool
    truth: object = None
    """The label, where always guessing the commonest one would be a baseline."""
    weight: int = 1


def checks(result: CaseRun) -> Iterator[Check]:
    label = result.label
    if label.answerable is not None:
        yield _on_question(result)
        return
    if label.condition:
        right = {title_key(title) for title in (label.condition, *label.also_ok)}
        found = [title_key(title) in right for title in result.titles]
        kind = "vignettes" if label.source else "typed"
        yield Check(f"{kind}_section_first", any(found[:1]))
        yield Check(f"{kind}_section_in_4", any(found[:4]))
    if label.urgent is not None:
        yield Check(
            "emergencies_flagged" if label.urgent else "false_alarms",
            bool(result.assessment.alerts),
        )
    if label.identifiers is not None:
        yield from _on_masking(label.text, label.identifiers, result.outgoing)
    yield from _on_patient(label, result.assessment.case)
    yield from _on_referral(label, result.assessment)
    if label.verdict and not label.urgent:
        yield from _on_verdict(result)


def _on_patient(label: Labelled, case: Case) -> Iterator[Check]:
    """Leaving one unknown is not wrong: the chat then asks for it."""
    amount, _, unit = (case.about_patient(AGE) or "").partition(" ")
    read = {
        "age": (int(amount) if unit.startswith("ano") else 0) if amount.isdecimal() else None,
        "sex": (case.about_patient(SEX) or "")[:1] or None,
        "pregnant": case.about_patient(PREGNANCY) == YES or None,
    }
    for name in read.keys() & label.model_fields_set:
        truth = getattr(label, name)
        if truth is not None and truth is not False:
            yield Check("patient_read", read[name] == truth)
        if truth is not None:
            yield Check("patient_wrong", read[name] not in (None, truth))


def _on_referral(label: Labelled, assessment: Assessment) -> Iterator[Check]:
    draft = f" {title_key(referral_body(assessment))} "

    def prints(words: str) -> bool:
        return title_key(words) in draft

    if label.must_not_print is None:
        yield from (Check("words_printed", prints(words)) for words in label.must_print or ())
        return
    is_right = all(map(prints, label.must_print or ())) and not any(
        map(prints, label.must_not_print)
    )
    if label.must_not_print:
        yield Check("corrections_applied", is_right)
        yield Check("corrections_handled", is_right or bool(assessment.case.conflicts))
    else:
        yield Check("additions_kept", is_right)


def _on_question(result: CaseRun) -> Check:
    shown = " ".join(fold(" ".join(cited.text for cited in result.answer.citations)).split())
    if not result.label.answerable:
        return Check("unanswerable_declined", not shown)
    return Check(
        "answer_in_passage",
        bool(shown) and all(fold(words) in shown for words in result.label.answer_contains),
    )


def _on_masking(text: str, identifiers: list[str], outgoing: str) -> Iterator[Check]:
    """An identifier leaks if any word of it is sent more often than the rest of the text has it."""
    for identifier in sorted(identifiers, key=len, reverse=True):
        text = text.replace(identifier, " ")
    clinical = _words(text)
    sent = _words(re.sub(r"(?m)^(?:Paciente: .*|Mensagem nova:|t\d+ )", "", outgoing))
    for identifier in identifiers:
        is_masked = not any(
            sent[word] > clinical[word] for word in _words(identifier) if len(word) > 2
        )
        yield Check("identifiers_masked", is_masked)
        if _STRUCTURED.fullmatch(identifier):
            yield Check("numbers_and_emails_masked", is_masked)
    lost = (clinical - sent).total()
    yield Check("clinical_words_kept", True, weight=clinical.total() - lost)
    yield Check("clinical_words_kept", False, weight=lost)


def _words(text: str) -> Counter[str]:
    return Counter(
        word for word in re.findall(r"[a-z0-9]+", fold(text)) if not _LABEL.fullmatch(word)
    )


def _on_verdict(result: CaseRun) -> Iterator[Check]:
    label, said = result.label, result.assessment.verdict
    is_uncovered = label.verdict is Verdict.OUT_OF_SCOPE
    figure = "out_of_scope_said" if is_uncovered else "wrongly_out_of_scope"
    yield Check(figure, result.assessment.is_uncovered)
    yield Check("verdict_accuracy", said == label.verdict, label.verdict)
    if label.verdict is Verdict.ELIGIBLE:
        yield Check("eligible_decided", said is Verdict.ELIGIBLE)
        yield Check("wrongly_ineligible", said is Verdict.NOT_ELIGIBLE)
    else:
        yield Check("wrongly_eligible", said is Verdict.ELIGIBLE)
    if label.verdict is Verdict.NOT_ELIGIBLE:
        yield Check("ineligible_decided", said is Verdict.NOT_ELIGIBLE)
    if not (assessment := result.on_right_section) or is_uncovered:
        return
    if label.met is not None or label.criteria is not None:
        yield from _on_criteria(label, assessment)
    for field in assessment.fields if label.missing is not None else ():
        if field.id.startswith("F"):
            is_missing = int(field.id[1:]) in (label.missing or ())
            yield Check("missing_field_accuracy", field.is_needed == is_missing, is_missing)


def _on_criteria(label: Labelled, assessment: Assessment) -> Iterator[Check]:
    def named(pieces: list[str]) -> set[str]:
        wordings = {item.id: title_key(item.criterion.full_text) for item in assessment.criteria}
        return {id_ for id_, text in wordings.items() if any(title_key(p) in text for p in pieces)}

    met = named(label.met or []) | {f"C{number}" for number in label.criteria or ()}
    arguable = named(label.may_be_met)
    for item in assessment.criteria:
        is_marked = item.state is CriterionState.MET
        # Numbered labels do not cover the remarks that add an indication.
        if item.id not in arguable and (label.met is not None or item.id.startswith("C")):
            yield Check("criterion_accuracy", is_marked == (item.id in met), item.id in met)
            yield Check("marked_criteria_right", item.id in met, weight=is_marked)
    if right := met or named(label.deciding):
        leading = assessment.leading
        yield Check("leading_right", leading is not None and leading.id in right | arguable)
    if label.risk and assessment.note_risk:
        yield Check("colour_right", assessment.note_risk is label.risk)
