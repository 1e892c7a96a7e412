"""Small made-up notes, with no clinical validity."""

from datetime import date

from webapp.language.reader import read
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import (
    Appendix,
    Criterion,
    Field,
    NoteHeader,
    Risk,
    Section,
    SectionVersion,
)
from webapp.search.lexical import LexicalIndex


def case(text, vocabulary=None):
    return [read(text, date(2027, 1, 2), vocabulary or Vocabulary.load()).whole]


def listed(specialty, title, *criteria, fields=("Sinais e sintomas",), appendices=()):
    criteria = tuple(Criterion(text=c) if isinstance(c, str) else c for c in criteria)
    section = Section(
        title=title,
        text="\n".join((*(criterion.text for criterion in criteria), *fields)),
        criteria=criteria,
        fields=tuple(Field(text=text) for text in fields),
        appendices=appendices,
        page=1,
    )
    header = NoteHeader(specialty=specialty, title=f"Nota de {specialty}", identification="NT 1")
    return SectionVersion.of(specialty, header, section)


def chapter(title, *lines, page_starts=()):
    section = Section(title=title, text="\n".join(lines), page=1, page_starts=page_starts)
    header = NoteHeader(specialty=None, title="Diretriz de asma", identification="D 1")
    return SectionVersion.of("diretriz", header, section)


def index(*sections):
    return LexicalIndex(sections, Vocabulary.load())


HEART_FAILURE = listed(
    "Cardiologia",
    "Insuficiência cardíaca",
    Criterion(text="Congestão em repouso", emergency=True),
    Criterion(text="Fração de ejeção abaixo de 35%", risk=Risk.YELLOW),
    Criterion(text="Duas internações em 12 meses", risk=Risk.GREEN),
    fields=("Classe funcional", "Ecocardiograma, com data", "Medicamentos em uso"),
)
HYPERTENSION = listed("Cardiologia", "Hipertensão", "Pressão fora da meta com quatro classes")
DIABETES = listed("Endocrinologia", "Diabetes", "Glicada acima de 9% com insulina")
HYPOTHYROIDISM = listed("Endocrinologia", "Hipotireoidismo", "Mais de 200 mcg de levotiroxina")
PSORIASIS = listed("Dermatologia", "Psoríase", "Sem resposta a 10 semanas de tratamento tópico")
BACK_PAIN = listed(
    "Ortopedia",
    "Lombalgia",
    "Dor por mais de 5 meses apesar de fisioterapia",
    "Fratura da coluna já atendida",
    appendices=(
        Appendix(title="Quadro 2 - Sinais de alerta", text="Febre.\nPerda de peso.", page=9),
    ),
)
ASTHMA = listed("Pneumologia", "Asma", "Três crises no ano apesar de corticoide inalatório")
NOTES = (HEART_FAILURE, HYPERTENSION, DIABETES, HYPOTHYROIDISM, PSORIASIS, BACK_PAIN, ASTHMA)

_PADDING = [
    f"A equipe registra o passo {n} do cuidado no prontuário da unidade." for n in range(30)
]
FOLLOW_UP = chapter(
    "Acompanhamento",
    *_PADDING,
    "A espirometria mede a obstrução e orienta a equipe.",
    *_PADDING,
    "A espirometria deve ser repetida a cada 14 meses.",
    *_PADDING,
    page_starts=((0, 3), (3000, 4)),
)
TREATMENT = chapter(
    "Tratamento",
    "a. Gestantes",
    *_PADDING[:6],
    "O medicamento preferido é a budesonida.",
    *_PADDING,
    "b. Idosos",
    *_PADDING[:6],
    "O medicamento preferido é a fluticasona.",
    *_PADDING,
    "A dose de salbutamol é de 400 mcg.",
)
GUIDELINE = (FOLLOW_UP, TREATMENT)
