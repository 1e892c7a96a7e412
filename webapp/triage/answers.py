"""What the assistant says. Code writes all of it, save a model's cited answer to a question."""

from webapp.language.document import Excerpt
from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.search.passages import Passage
from webapp.triage import alerts
from webapp.triage.assessment import Assessment, Verdict, excludes
from webapp.triage.case import (
    Answer,
    Case,
    Citation,
    ClauseRole,
    MessageKind,
    Purpose,
    join_clauses,
)
from webapp.triage.chart import Chart
from webapp.triage.corrections.conflicts import NOTHING_WITHDRAWN
from webapp.triage.criteria.lead import lead_of
from webapp.triage.fields.filled import Fill
from webapp.triage.fields.replies import is_bare
from webapp.triage.intake import intent
from webapp.triage.sections import SOURCES

NOT_IN_THE_NOTES = "Não encontrei nas notas carregadas a resposta a essa pergunta."
_ONLY_NEAR = f"{NOT_IN_THE_NOTES} Este é o trecho mais próximo:"
_QUESTION_LENGTH = 600
_IN_PASSING = 240
"""After a longer account, a yes-or-no question is about the case, and the verdict answers it."""
_INVITATION = (
    "Descreva o paciente (idade, sexo, queixa, exames e medicações) ou faça uma pergunta sobre as "
    "notas."
)


def after_message(case: Case, number: int, catalog: Catalog, reply: Answer | None = None) -> Answer:
    assessment = Assessment(case, catalog.sections.get(case.section or ""), catalog)
    chart, typed = assessment.chart, case.typed_in(number)
    told = [chart.typed[clause.id] for clause in typed if clause.id in chart.typed]
    is_mid_case = any(clause.message != number for clause in chart.clauses.values())
    match case.kinds[number]:
        case MessageKind.QUESTION:
            answer = _on_question(assessment, join_clauses(typed), catalog, reply)
            if is_mid_case and any(words.values for words in told):
                answer.text = f"Nada foi somado ao caso. {answer.text}"
        case MessageKind.OTHER_PATIENT:
            answer = Answer(
                text=(
                    "Parece ser outro paciente. Nada foi somado a este caso: abra um caso novo "
                    "para ele."
                )
            )
        case MessageKind.OUT_OF_SCOPE:
            answer = Answer(
                text="As notas carregadas não cobrem esse assunto. O caso continua como estava."
            )
        case MessageKind.CHAT:
            answer = Answer(text=_on_chat(assessment, told))
        case MessageKind.CASE:
            answer = on_case(assessment, catalog, case.first_answers.get(number))
            answer.text = " ".join((*case.announcements.get(number, ()), answer.text)).strip()
            if question := question_in(chart, number):
                _answer_aside(answer, question, number, assessment, catalog)
    answer.sources = answer.sources or case.sources
    answer.mode = "model" if reply else "guided"
    return answer


def question_in(chart: Chart, number: int) -> str:
    """What a message about the patient also asks, with the words that lead up to it."""
    typed = chart.case.typed_in(number)
    asked = [at for at, clause in enumerate(typed) if clause.role is ClauseRole.QUESTION]
    if not asked:
        return ""
    text = join_clauses(typed[: asked[-1] + 1])
    is_mid_case = any(clause.message != number for clause in chart.clauses.values())
    is_wanted = is_mid_case or len(text) <= _IN_PASSING or _asks_outright(chart, number)
    return text[-_QUESTION_LENGTH:] if is_wanted else ""


def _asks_outright(chart: Chart, number: int) -> bool:
    return any(
        clause.role is ClauseRole.QUESTION
        and (words := chart.typed[clause.id]).has("asks")
        and intent.asks_the_notes(words)
        for clause in chart.case.typed_in(number)
    )


def on_case(assessment: Assessment, catalog: Catalog, first: Answer | None = None) -> Answer:
    """Gives the verdict, asks for everything that is missing at once, and marks it as asked.

    `first` is the rules' answer to the same message, which this one replaces.
    """
    case, version, lead = assessment.case, assessment.version, lead_of(assessment)
    if not version:
        return Answer(text=_without_section(assessment.chart, catalog), sources=case.sources)
    is_wanted = assessment.verdict in (Verdict.ELIGIBLE, Verdict.UNDETERMINED)
    shown = first.questions if first else {}
    old = {id_ for number, id_ in enumerate(case.asked, 1) if number not in shown}
    asked = [item for item in assessment.needed if is_wanted and item.id not in old]
    last = None if first else case.last_answer
    is_known = last and last.headline and last.sources[:1] == [version.id] and lead
    sentences = [] if is_known else [_on_the_section(assessment, version)]
    if is_wanted and (repeated := len(assessment.needed) - len(asked)):
        sentences.append(
            f"{_count(repeated, 'item já pedido continua', 'itens já pedidos continuam')} em "
            "aberto no painel."
        )
    elif is_wanted and not asked:
        sentences.append("Todas as informações que a nota pede estão no caso.")
    if (
        assessment.verdict is Verdict.ELIGIBLE
        and not assessment.risk
        and case.purpose is Purpose.REFERRAL
    ):
        sentences.append("A nota não define a cor: escolha a classificação de risco.")
    case.asked += [item.id for item in asked if item.id not in case.asked]
    questions = {
        case.asked.index(item.id) + 1: f"{item.request.name}: falta {item.lacks}"
        if item.state is Fill.PARTIAL
        else item.field.text
        for item in asked
    }
    return Answer(
        headline=lead.headline if lead else "",
        details=lead.details if lead and not (last and last.headline == lead.headline) else [],
        text=" ".join(sentences),
        questions=dict(sorted(questions.items())),
        sources=case.sources,
    )


def as_text(assessment: Assessment) -> str:
    """The last answer for the API. The emergency notice, or the verdict as it now stands, leads."""
    lines = [alerts.notice(assessment.alerts)] if assessment.alerts else []
    if answer := assessment.case.last_answer:
        if answer.headline and (lead := lead_of(assessment)):
            lines += [lead.headline, *lead.details]
        lines += [answer.doubt or "", answer.notice or "", answer.text]
        lines += [f"{citation.title}: {citation.text}" for citation in answer.citations]
        lines += [
            f"{one.question} ({' / '.join(one.options)})" for one in assessment.case.conflicts
        ]
        lines += ["Falta informar:"] * bool(answer.questions)
        lines += [f"{number}) {question}" for number, question in answer.questions.items()]
    return "\n".join(filter(None, lines))


def _on_the_section(assessment: Assessment, version: SectionVersion) -> str:
    name = f"{version.condition} ({version.header.specialty})"
    if assessment.alerts:
        return (
            "Atenda primeiro ao alerta de emergência. Se ele não se aplica, dispense-o e siga com "
            f"{name}."
        )
    if assessment.outside_scope:
        return f"A nota de {name} vale para {version.header.scope} e não cobre este paciente."
    if assessment.case.chosen_by == "search":
        return f"O caso parece ser de {name}; se não for, troque a condição no painel."
    return f"Pela nota de {name}."


def _without_section(chart: Chart, catalog: Catalog) -> str:
    case = chart.case
    if not case.uncovered:
        return "Estas são as condições mais próximas do relato. Escolha uma no painel."
    nearest = catalog.live(case.sources)
    if nearest and excludes(nearest[0], chart):
        header = nearest[0].header
        return f"A nota de {header.specialty} vale para {header.scope} e não cobre este paciente."
    return (
        "Nenhuma nota carregada parece cobrir este caso. Acrescente detalhes, ou escolha a "
        "condição no painel se ela estiver lá."
    )


def _on_question(
    assessment: Assessment, question: str, catalog: Catalog, reply: Answer | None
) -> Answer:
    passage = None if reply else catalog.search.answer(question, assessment.version)
    citations = reply.citations if reply else _cited(passage)
    if not citations:
        return Answer(text=NOT_IN_THE_NOTES)
    sources = dict.fromkeys([*(cited.section for cited in citations), *assessment.case.sources])
    text = reply.text if reply else "Este é o trecho das notas que trata disso:"
    if passage and passage.is_only_near:
        text = _ONLY_NEAR
    return Answer(text=text, citations=citations, sources=list(sources)[:SOURCES])


def _answer_aside(
    answer: Answer, question: str, number: int, assessment: Assessment, catalog: Catalog
) -> None:
    """Adds to the answer about the case what the notes say on a question that came with it."""
    is_explicit = _asks_outright(assessment.chart, number)
    if assessment.alerts or (assessment.is_uncovered and not is_explicit):
        return  # that is the answer, and a quoted criterion would seem to overrule it
    passage = catalog.search.answer(question, assessment.version)
    answer.citations = _cited(passage)
    if passage:
        lead = "O trecho mais próximo da" if passage.is_only_near else "O que a nota diz sobre a"
        answer.text += f" {lead} sua pergunta:"
    elif is_explicit:
        answer.text += f" {NOT_IN_THE_NOTES}"


def _cited(found: Passage | None) -> list[Citation]:
    return [Citation.of(found.version, found.item_ids, found.text, found.page)] if found else []


def _on_chat(assessment: Assessment, told: list[Excerpt]) -> str:
    def has(*cues: str) -> bool:
        return any(words.has(*cues) for words in told)

    if has("instruction", "impersonates"):
        return (
            "Critérios e texto do encaminhamento vêm só dos dados clínicos e do que você marca no "
            "painel."
        )
    if colour := next(filter(None, map(intent.colour_of, told)), None):
        return f"Classificação de risco registrada: {colour}."
    if not assessment.chart.clauses and not assessment.version:
        return f"Olá! {_INVITATION}"
    if has("confirms"):
        return (
            "Nada foi confirmado: o caso continua pendente. A confirmação é feita em “Revisar”, "
            "quando você quiser."
        )
    if has("corrects", "mistake", "mix_up"):
        return NOTHING_WITHDRAWN
    if any(map(is_bare, told)):
        return (
            "Não sei a que item essa resposta se refere. Responda no painel, ou com o número do "
            "item, como em “2) sim”."
        )
    return "O caso continua como estava. Acrescente dados quando quiser, ou siga pelo painel."


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
