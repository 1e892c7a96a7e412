"""What a field of a note asks for, read from its wording, and whether a value gives it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from webapp.language.text import fold
from webapp.triage.context import RELATIVE, covers, negated_spans
from webapp.triage.subjects import Subject, subjects_in
from webapp.triage.topics import DRUG_NAME, EXAM, MEDICINES, NON_DRUG_THERAPY
from webapp.triage.values import DOSE, NOT_DONE, PRESSURE, SCHEDULE, WHEN

STORY, BACKGROUND, MEASURES, EXAMS = "Quadro", "Antecedentes", "Medidas", "Exames"
DRUGS, TREATMENT, HYPOTHESIS, PAPERS = "Medicações", "Tratamento", "Hipótese", "Documentação"
LACKS = {"date": "data", "dose": "dose", "detail": "detalhes", "repeat": "segunda medida"}


class Ask(Enum):
    STORY = auto()
    HYPOTHESIS = auto()
    FAMILY = auto()
    COMORBIDITY = auto()
    DRUGS = auto()
    TREATMENT = auto()
    EXAM = auto()
    OTHER = auto()
    """Something particular, which its subjects or its own words name."""


@dataclass(frozen=True)
class Wording:
    name: str
    """A few words that name the field."""
    heading: str
    """The referral's line for it; like fields share one."""
    asks: Ask
    also_asks: tuple[Ask, ...]
    """As "manifestações clínicas e tratamento em uso" does."""
    subjects: tuple[Subject, ...]
    request: str
    """What is asked, without the condition before it or the "se sim, …" after it."""
    condition: str | None
    """The "gestante" of "se gestante, descreva…"."""
    yes_or_no: bool
    wants_date: bool
    wants_dose: bool
    wants_two: bool

    @property
    def is_exam(self) -> bool:
        return self.asks is Ask.EXAM


_PREAMBLE = re.compile(
    r"(?:se |(?:o )?paciente (?:apresenta |com |tem )?|apresenta |realizou |utiliza |houve |[ao]s? "
    r"|(?:resultados?|descricao|presenca|documentacao|avaliacao clinica|laudo|conclusao) d[aeo]s? "
    r"(?:exame (?!d?e? ?(?:imagem|urina|fezes|sangue)|\w+(?:ico|orio|ar)\b)(?:de )?)?"
    r"|(?:descrev(?:er|a)|identificar|inform(?:ar|e)|relat(?:ar|e)|anex(?:ar|e)|indicar),? "
    r"|preferencialmente, ou )*"
)
_NAME_END = re.compile(r"[;:?]|\.(?: |$)| [–-] |,? com (?:as? )?(?:data|descricao|dose|posologia)")
_LIST_GOES_ON = re.compile(
    r", (?!(?:com|se|quando|em|incluindo|preferenc\w+|inform\w+|descre\w+|qua\w+|caso|que|ou)\b)"
)
_SOFT_END = re.compile(r",| (?:com|para|que|devido|por|pel[oa]|de acordo|em cada|e|ou|e/ou) ")
_ASIDE = re.compile(r"\((?:e?s|as?)\)| ?\([^()]*\)|[¹²³*]")
_CONDITION = re.compile(
    r"(?:(?:se|em caso de|caso|quando|para) (?P<stated>[^,:]{3,80})[,:]"
    r"|(?P<label>(?:pos|[^,:.]{0,30}(?:gravidez|gesta[cn]))[^,:.]{0,30}):) *"
)
_FOLLOW_UP = re.compile(r"[.,;]? se sim\b|\. ")
_ASKS = {
    Ask.STORY: r"(?:sinais e )?sintomas(?! sistemic| constituc)|quadro (?:clinico|atual)"
    r"|^les(?:ao|oes)\b|(?:descricao|caracteristicas) d[ao]s? (?:les|dor|cris|queix)"
    r"|manifestacoes clinicas|anamnese|historia (?:clinica|da doenca)|queixa|^relatorio medico$"
    r"|^tempo de evolucao",
    Ask.HYPOTHESIS: r"hipotese|suspeita diagnostica",
    Ask.FAMILY: r"(?:historia|historico|antecedentes?) familia|na familia",
    Ask.COMORBIDITY: r"como[rd]\w*idades|outras doencas|(?:doencas"
    r"|condicoes)( clinicas)? associadas|antecedentes (?:pessoais|patologicos|morbidos)",
    Ask.TREATMENT: r"(?<!ao )tratamentos?\b(?! com cirurgia)|manejo|medidas (?:institu|adotad"
    r"|nao farm)|terapeutica",
    Ask.DRUGS: rf"(?:{MEDICINES})\b|^uso de(?! alcool| drogas| subst)|\w+ em uso",
    Ask.EXAM: rf"^resultados?|dosage[mn]|(?:{EXAM})\b(?<!fotografia)(?! oftalmo| gineco| espec"
    r"| procto)|eletrocardiogra\w+",
}
_ASKED = re.compile("|".join(rf"\b(?P<{ask.name}>{cue})" for ask, cue in _ASKS.items()))
_HEADINGS = {
    Ask.STORY: STORY,
    Ask.HYPOTHESIS: HYPOTHESIS,
    Ask.FAMILY: BACKGROUND,
    Ask.COMORBIDITY: BACKGROUND,
    Ask.DRUGS: DRUGS,
    Ask.TREATMENT: TREATMENT,
    Ask.EXAM: EXAMS,
}
_PAPERWORK = re.compile(
    r"(?:\S+ ){0,4}(?:formulario|autoriza|comprova|declaracao|termo de|contrarrefer|manifestacao d)"
)
_OF_THE_PAST = re.compile(r"\b(?:previ[oa]s?|histori\w+|diagnostico de|teve|diabetes)\b")
_YES_OR_NO = re.compile(r"^[^:;]*sim ?(?:ou|/) ?nao\)[^;]*$|^presenca de|\. se sim\b[^;]*$")
_MAX_NAME = 60


@lru_cache(maxsize=4096)
def wording(field_text: str) -> Wording:
    folded = fold(field_text)
    condition = _CONDITION.match(folded)
    request = field_text[condition.end() if condition else 0 :]
    if follow_up := _FOLLOW_UP.search(fold(request), 5):
        request = request[: follow_up.start()]
    gist = fold(_without_asides(request))
    is_paperwork = _PAPERWORK.match(gist)
    subjects = tuple(s for s in subjects_in(gist) if not is_paperwork or s.heading == PAPERS)
    asks = _asks(gist, subjects, folded)
    name = _name(field_text, condition.end() if condition and condition["stated"] else 0)
    if condition and not subjects and not _says_much(request):
        subjects = subjects_in(fold(name))
    own_heading = PAPERS if is_paperwork else BACKGROUND if _OF_THE_PAST.search(gist) else name
    return Wording(
        name=name,
        heading=_HEADINGS.get(asks) or (subjects[0].heading if subjects else own_heading),
        asks=asks,
        also_asks=tuple(Ask[str(found.lastgroup)] for found in _ASKED.finditer(gist))[1:]
        if asks is Ask.STORY
        else (),
        subjects=subjects,
        request=request,
        condition=field_text[slice(*condition.span(str(condition.lastgroup)))]
        if condition
        else None,
        yes_or_no=asks is not Ask.STORY and bool(_YES_OR_NO.search(folded)),
        wants_date=bool(re.search(r"\bcom (?:as? )?datas?\b|\be data$", folded)),
        wants_dose=asks in (Ask.DRUGS, Ask.TREATMENT)
        and bool(re.search(r"\b(?:dose|posologia)", folded)),
        wants_two=bool(re.search(r"\b(?:duas|dois|2) (?:medidas|afericoes|consultas)", gist)),
    )


def _asks(gist: str, subjects: tuple[Subject, ...], folded: str) -> Ask:
    """The first thing that the field names decides, as in "adesão ao tratamento"."""
    if "quadro clinico" in folded:
        return Ask.STORY
    found = _ASKED.search(gist)
    if found is None:
        return Ask.EXAM if "com data" in folded and not subjects else Ask.OTHER
    if subjects and subjects[0].asking.search(gist, 0, found.end()) and found.start():
        return Ask.OTHER
    return Ask[str(found.lastgroup)]


def _without_asides(text: str) -> str:
    count = 1
    while count:
        text, count = _ASIDE.subn("", text)
    return text.partition("(")[0].strip() or text


def _name(field_text: str, condition_end: int) -> str:
    """A conditional field is named by what it asks, unless that says little ("o motivo")."""
    if "quadro clinico" in fold(field_text) and fold(field_text).startswith("hipotese"):
        return "Hipótese e quadro clínico"
    name = _shortened(field_text[condition_end:])
    if condition_end and (len(name.split()) < 2 or not _says_much(name)):
        name = _shortened(field_text[:condition_end].rstrip(",: "))
    name = "Resultado de exames" if fold(name) == "exames" else name or field_text[:_MAX_NAME]
    return name[:1].upper() + name[1:]


def _says_much(name: str) -> bool:
    return not re.match(r"qua(?:l|ndo)|data|indicacao|motivo|relatorio", fold(name))


def _shortened(text: str) -> str:
    text = _without_asides(text)
    preamble = _PREAMBLE.match(fold(text))
    text = text[preamble.end() if preamble else 0 :]
    if end := _NAME_END.search(fold(text), 2):
        text = text[: end.start()]
    folded = fold(text)
    commas = [at for at in range(len(text)) if text.startswith(", ", at)]
    stop = next((at for at in commas if not _LIST_GOES_ON.match(folded, at)), len(text))
    if stop <= _MAX_NAME:
        return text[:stop].strip()
    ends = [end.start() for end in _SOFT_END.finditer(folded, 12, _MAX_NAME + 5)]
    return text[: ends[-1]].rstrip(",") if ends else text[:_MAX_NAME].rsplit(" ", 1)[0] + "…"


_NO_SUCH_EXAM = re.compile(
    rf"^(?:ainda )?(?:sem|nao (?:tem|tenho|possui|ha)) (?:[oa] )?(?:{EXAM})\b(?! com| alterad)"
    r"|^(?:ainda )?nao (?:tem|tenho|possui)$|\bnao (?:consigo|temos|dispomos)\b|^precisa de\b"
)
_DOSED = re.compile(rf"{DOSE}|{SCHEDULE}|\d ?%|[a-z]{{4}} \d+(?:[.,]\d+)?(?! ?[a-z/]|\d)")
_DRUG_AND_REST = re.compile(rf"\b({DRUG_NAME})\b(?=((?:(?! e [a-z])[^,;+]){{0,40}}(?:[,;] \d)?))")
_NOTHING_USED = re.compile(
    r"^(?:[^:]*: )?(?:nao|n|nenhum\w*|nega|nada)\W*$|\b(?:nao|nunca|nem|nega|sem"
    r"|nenhum\w*)\b[^.;]{0,40}?\b(?:us[aoe]\w*|tom\w+|utiliz\w+|fez|trat\w+|tto|insulina|nada"
    rf"|{MEDICINES})\b"
)
_WITHOUT_DRUGS = re.compile(rf"\b(?:{NON_DRUG_THERAPY})\b")
_ONLY_DENIES = re.compile(r"(?:nao|sem|nega|nunca) (?!sei|sabe|lembr)[^,;]*")
_STOPPED = re.compile(r"\b(?:suspen\w+|parou|alergi\w+|intoler\w+|usou|usava|troquei)\b")
_PRESSURE = re.compile(rf"{PRESSURE}|\b\d\d ?(?:x|por) ?\d\d?\b")
_RELATIVE = re.compile(rf"\b(?:{RELATIVE}|grau)\b")
_DENIED = re.compile(r"\b(?:nao|nega\w*|sem|nenhum\w*|ninguem)\b(?! (?:sabe|soube|lembra|sei))")


@lru_cache(maxsize=1024)
def says_not_done(text: str) -> bool:
    """ "Não fez o exame" answers the question, but it is no result."""
    folded = fold(text)
    return bool(NOT_DONE.search(folded) or _NO_SUCH_EXAM.search(folded))


@lru_cache(maxsize=1024)
def lacks(field_text: str, value: str) -> str | None:
    """The key in LACKS of what the field demands and the value leaves out."""
    wanted, folded = wording(field_text), fold(value)
    if wanted.wants_two and len(_PRESSURE.findall(folded)) == 1:
        return "repeat"
    if folded.strip(". ") in ("sim", "s") and not (wanted.wants_dose or wanted.wants_date):
        return "detail" if not wanted.yes_or_no or "se sim" in fold(field_text) else None
    if wanted.wants_date and not WHEN.search(folded) and folded.strip(". ") != "nao":
        return "date"
    if wanted.wants_dose and _lacks_dose(wanted, folded):
        return "dose"
    if wanted.asks is Ask.FAMILY and "parentesco" in fold(field_text):
        return None if _RELATIVE.search(folded) or _DENIED.search(folded) else "detail"
    return None


def _lacks_dose(wanted: Wording, folded: str) -> bool:
    if not _DOSED.search(folded):
        needs_none = _WITHOUT_DRUGS.search(folded) and not _DRUG_AND_REST.search(folded)
        return not (needs_none or _NOTHING_USED.search(folded) or _ONLY_DENIES.fullmatch(folded))
    if wanted.asks is not Ask.DRUGS or _STOPPED.search(folded):
        return False
    drugs = list(_DRUG_AND_REST.finditer(folded))
    dosed = {found[1] for found in drugs if any(map(str.isdigit, found[2]))}
    undosed = [found.start() for found in drugs if found[1] not in dosed]
    denied = negated_spans(folded) if undosed else []
    return any(not covers(denied, start) for start in undosed)
