"""What the assistant says. Code writes all of it, save a model's cited answer to a question."""

import re

from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.search.passages import Passage
from webapp.triage import alerts, asking, intent
from webapp.triage.assessment import Assessment, Fill, State, Verdict, excludes
from webapp.triage.case import Answer, Case, Citation, Clause, Kind, Purpose, Role, Status, spell
from webapp.triage.correction_cues import corrects, is_only_a_cue, withdrawn
from webapp.triage.sections import SOURCES

NOT_IN_THE_NOTES = "Não encontrei nas notas carregadas a resposta a essa pergunta."
_ONLY_NEAR = f"{NOT_IN_THE_NOTES} Este é o trecho mais próximo:"
_QUESTION_LENGTH = 600
_NOTHING_WITHDRAWN = (
    "Não achei o que retirar do caso. Diga o dado, como em “desconsidere o enalapril”, ou edite-o "
    "no painel."
)
_INVITATION = (
    "Descreva o paciente (idade, sexo, queixa, exames e medicações) ou faça uma pergunta sobre as "
    "notas."
)


def after_message(case: Case, number: int, catalog: Catalog, reply: Answer | None = None) -> Answer:
    text = spell([clause for clause in case.clauses if clause.message == number])
    assessment = Assessment(case, catalog.sections.get(case.section or ""))
    is_mid_case = any(clause.message != number for clause in assessment.facts.values())
    match case.kinds[number]:
        case _ if case.status is not Status.PENDING:
            answer = Answer(text="O caso foi concluído antes desta resposta, e ela não o alterou.")
        case Kind.QUESTION:
            answer = _on_question(assessment, text, catalog, reply)
            if is_mid_case and re.search(r"\b\d", text):
                answer.text = f"Nada foi somado ao caso. {answer.text}"
        case Kind.OTHER_PATIENT:
            answer = Answer(
                text=(
                    "Parece ser outro paciente. Nada foi somado a este caso: abra um caso novo "
                    "para ele."
                )
            )
        case Kind.OUT_OF_SCOPE:
            answer = Answer(
                text="As notas carregadas não cobrem esse assunto. O caso continua como estava."
            )
        case Kind.CHAT:
            answer = Answer(text=_on_chat(assessment, text))
        case Kind.CASE:
            answer = on_case(assessment, catalog)
            answer.text = " ".join((*_corrections(case, number, text), answer.text))
            if question := question_in(case, number):
                _answer_aside(answer, question, assessment, catalog)
    answer.sources = answer.sources or case.sources
    answer.mode = "model" if reply else "guided"
    return answer


def question_in(case: Case, number: int) -> str:
    """What a message about the patient also asks, with the words that lead up to it."""
    text = spell([clause for clause in case.clauses if clause.message == number])
    is_mid_case = any(clause.message != number for clause in case.facts())
    if not (
        asking.asks_the_notes(text) or asking.asks_in_passing(text) or (is_mid_case and "?" in text)
    ):
        return ""
    end = text.rfind("?") + 1 or _QUESTION_LENGTH
    return text[:end][-_QUESTION_LENGTH:]


def on_case(assessment: Assessment, catalog: Catalog) -> Answer:
    """Asks for everything that is missing at once, and marks it as asked."""
    case, version = assessment.case, assessment.version
    if not version:
        return Answer(text=_without_section(case, catalog), sources=case.sources)
    unasked = [item for item in assessment.needed if item.id not in case.asked]
    repeated = len(assessment.needed) - len(unasked)
    sentences = [_standing(assessment, version)]
    if assessment.alerts or assessment.outside_scope:
        unasked = []
    elif repeated:
        sentences.append(
            f"{_count(repeated, 'item já pedido continua', 'itens já pedidos continuam')} em "
            "aberto no painel."
        )
    elif not unasked:
        sentences.append("Todas as informações que a nota pede estão no caso.")
    if (
        assessment.verdict is Verdict.ELIGIBLE
        and not assessment.risk
        and case.purpose is Purpose.REFERRAL
    ):
        sentences.append("A nota não define a cor: escolha a classificação de risco.")
    first = len(case.asked) + 1
    case.asked += [item.id for item in unasked]
    questions = {
        number: f"{item.wording.name}: falta {item.lacks}"
        if item.state is Fill.PARTIAL
        else item.field.text
        for number, item in enumerate(unasked, first)
    }
    return Answer(text=" ".join(sentences), questions=questions, sources=case.sources)


def as_text(assessment: Assessment) -> str:
    """The last answer for the API. The emergency notice leads for as long as it stands."""
    lines = [alerts.notice(assessment.alerts)] if assessment.alerts else []
    if answer := assessment.case.last_answer:
        lines += [answer.notice or "", answer.text]
        lines += [f"{citation.title}: {citation.text}" for citation in answer.citations]
        lines += ["Falta informar:"] * bool(answer.questions)
        lines += [f"{number}) {question}" for number, question in answer.questions.items()]
    return "\n".join(filter(None, lines))


def _standing(assessment: Assessment, version: SectionVersion) -> str:
    name = f"{version.condition} ({version.header.specialty})"
    if assessment.alerts:
        return (
            "Atenda primeiro ao alerta de emergência. Se ele não se aplica, dispense-o e siga com "
            f"{name}."
        )
    if assessment.outside_scope:
        return f"A nota de {name} vale para {version.header.scope} e não cobre este paciente."
    if assessment.verdict is Verdict.ELIGIBLE:
        return (
            f"{name}: o caso atende a {_count(len(assessment.met), 'critério', 'critérios')} da "
            "nota."
        )
    if assessment.verdict is Verdict.NOT_ELIGIBLE:
        return (
            f"{name}: pelo relato, nenhum critério é atendido. Você pode encaminhar com uma "
            "justificativa."
        )
    if undecided := sum(item.state is State.OPEN for item in assessment.criteria):
        return (
            f"{name}: {_count(undecided, 'critério depende', 'critérios dependem')} de "
            "confirmação. Veja no painel."
        )
    if assessment.case.chosen_by == "search":
        return (
            f"O caso parece ser de {name}. Confira a condição e marque no painel os critérios que "
            "o paciente atende."
        )
    return f"{name}: marque no painel os critérios que o paciente atende."


def _without_section(case: Case, catalog: Catalog) -> str:
    if not case.uncovered:
        return "Estas são as condições mais próximas do relato. Escolha uma no painel."
    nearest = catalog.live(case.sources)
    if nearest and excludes(nearest[0], case):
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


def _answer_aside(answer: Answer, question: str, assessment: Assessment, catalog: Catalog) -> None:
    """Adds to the answer about the case what the notes say on a question that came with it."""
    is_explicit = asking.asks_the_notes(question)
    if assessment.alerts or (assessment.is_uncovered and not is_explicit):
        return  # that is the answer, and a quoted criterion would seem to overrule it
    passage = catalog.search.answer(question, assessment.version)
    answer.citations = _cited(passage)
    if passage:
        lead = "O trecho mais próximo da" if passage.is_only_near else "O que a nota diz sobre a"
        answer.text += f" {lead} sua pergunta:"
    elif is_explicit and not asking.asks_only_what_to_do(question):
        answer.text += f" {NOT_IN_THE_NOTES}"


def _cited(found: Passage | None) -> list[Citation]:
    return [Citation.of(found.version, found.item_ids, found.text, found.page)] if found else []


def _on_chat(assessment: Assessment, text: str) -> str:
    if colour := intent.bare_colour(text):
        return f"Classificação de risco registrada: {colour}."
    if intent.is_instruction(text):
        return (
            "Critérios e texto do encaminhamento vêm só dos dados clínicos e do que você marca no "
            "painel."
        )
    if not assessment.facts and not assessment.version:
        return f"Olá! {_INVITATION}"
    if intent.speaks_of_confirming(text):
        return (
            "Nada foi confirmado: o caso continua pendente. A confirmação é feita em “Revisar”, "
            "quando você quiser."
        )
    if corrects(text):
        return _NOTHING_WITHDRAWN
    if intent.is_bare(text):
        return (
            "Não sei a que item essa resposta se refere. Responda no painel, ou com o número do "
            "item, como em “2) sim”."
        )
    return "O caso continua como estava. Acrescente dados quando quiser, ou siga pelo painel."


def _corrections(case: Case, number: int, text: str) -> list[str]:
    told = [clause for clause in case.clauses if clause.message == number]
    sentences = [
        _correction(case, new, case.clause(old))
        for new in told
        for old in case.corrections.get(new.id, ())
    ]
    unused = [c.text for c in told if c.role is Role.FILLER and c.id not in case.corrections]
    if any(withdrawn(words, text) and not is_only_a_cue(words) for words in unused):
        sentences.append(_NOTHING_WITHDRAWN)
    return sentences


def _correction(case: Case, new: Clause, old: Clause) -> str:
    if old.id not in case.superseded:
        return (
            f"Anotei “{new.text}”, mas “{old.text}” continua no texto: se não vale mais, edite "
            "esse trecho no painel."
        )
    if new.role is Role.FILLER:
        return f"Retirado do caso: “{old.text}”."
    return f"Corrigido: “{old.text}” passa a “{new.text}”."


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
