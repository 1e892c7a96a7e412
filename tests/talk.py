"""A guided conversation with no server, over sections written for the tests."""

from datetime import date
from functools import cache

from webapp.language.reader import Reader
from webapp.language.text import tidy
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import Criterion, Field, NoteHeader, Section, SectionVersion
from webapp.search.catalog import Catalog
from webapp.triage import answers, edits
from webapp.triage.assessment import Assessment
from webapp.triage.case import Case
from webapp.triage.intake.messages import read_message
from webapp.triage.writing.referral import referral_body

TODAY = date(2026, 12, 1)

# A leading "?" makes a field conditional.
_SECTIONS = {
    "Diabetes": (
        [
            "Uso de insulina e hemoglobina glicada acima de 9%",
            "Taxa de filtração glomerular abaixo de 30",
            "Pé diabético com úlcera",
        ],
        [
            "Hemoglobina glicada, com data",
            "Creatinina, com data",
            "Uso de insulina (sim ou não), com dose",
            "Outros medicamentos em uso, com dose",
            "Peso atual",
            "?Se gestante, informe a idade gestacional",
        ],
    ),
    "Insuficiência Cardíaca": (
        ["Internação por descompensação no último ano", "Morte súbita em familiar próximo"],
        [
            "Sinais e sintomas (inclua classe funcional (NYHA) e congestão)",
            "Eletrocardiograma, com data",
            "Radiografia de tórax, com data",
            "Medicamentos em uso, com dose",
            "Comorbidades",
            "?Outros exames cardiológicos, com data",
        ],
    ),
    "Hipertensão": (
        ["Pressão não controlada com três fármacos"],
        [
            "Sintomas",
            "Duas medidas da pressão arterial",
            "Medicamentos em uso, com dose",
            "Adesão ao tratamento (sim ou não)",
        ],
    ),
    "Psoríase": (
        ["Psoríase refratária ao tratamento tópico"],
        [
            "Descrição das lesões",
            "Tratamentos já feitos, com dose",
            "Há prejuízo funcional (sim ou não). Se sim, qual",
            "Imunossupressão (sim ou não)",
            "História familiar de psoríase, com grau de parentesco",
        ],
    ),
}


@cache
def catalog():
    header = NoteHeader(specialty="Clínica", title="Nota", identification="NT 1", scope="adultos")
    sections = [
        Section(
            title=title,
            text="\n".join([*criteria, *fields]),
            criteria=[Criterion(text=text) for text in criteria],
            fields=[Field(text=text.lstrip("?"), required=text[0] != "?") for text in fields],
        )
        for title, (criteria, fields) in _SECTIONS.items()
    ]
    versions = [SectionVersion.of("nota", header, section) for section in sections]
    return Catalog(1, versions, Reader(Vocabulary.load()))


class Talk:
    def __init__(self, section=None, *messages, notes=None):
        self.notes = notes or catalog()
        self.case = Case(opened_on=TODAY)
        if section:
            self.choose(section)
        for message in messages:
            self.say(message)

    def choose(self, title):
        chosen = next(v for v in self.notes.sections.values() if v.title == title)
        return self.edit(section=chosen.id)

    def edit(self, **changes):
        edits.apply(self.case, edits.Edit(**changes), self.notes, TODAY)
        return self

    def answer_conflict(self, option):
        return self.edit(conflicts={self.case.conflicts[0].id: option})

    def say(self, text):
        read_message(self.case, tidy(text), self.notes, TODAY)
        self.kind = self.case.kinds[self.case.turns]
        self.answer = answers.after_message(self.case, self.case.turns, self.notes)
        return self

    @property
    def assessment(self):
        return Assessment(self.case, self.notes.sections.get(self.case.section or ""), self.notes)

    def field(self, id_):
        return next(item for item in self.assessment.fields if item.id == id_)

    @property
    def values(self):
        return {i.id: i.value for i in self.assessment.fields if i.value and i.id[0] == "F"}

    @property
    def referral(self):
        return referral_body(self.assessment)

    @property
    def lines(self):
        return dict(
            line.split(": ", 1) for line in self.referral.split("\n")[1 + bool(self.case.section) :]
        )
