"""Concepts that notes of any specialty ask about, and the others that bear on each."""

from typing import NamedTuple

from webapp.language.facts import Topic


class FieldSubject(NamedTuple):
    topic: Topic | None
    also: tuple[str, ...] = ()
    """These answer a question about it without being a kind of it."""


_IMMUNITY = ("imunodeficiência", "infecção pelo HIV", "transplante", "quimioterapia", "leucemia")
_IMMUNITY_DRUGS = ("imunossupressor", "imunobiológico", "antirretroviral", "metotrexato")
_RISKS = ("hipertensão", "diabetes", "tabagismo", "dislipidemia", "obesidade", "sedentarismo")
_SYSTEMIC = ("febre", "artralgia", "perda de peso", "sudorese noturna")
_OBSTETRIC = ("data da última menstruação", "menopausa", "abortamento", "cesariana")
_SUBSTANCES = ("consumo de bebida", "transtorno por uso de álcool", "uso de drogas")
_CIRCUMSTANCES = ("aos esforços", "em repouso", "postural", "início espontâneo")

SYMPTOMS = (
    *("dor", "síncope", "pré-síncope", "cefaleia", "vertigem", "zumbido", "prurido", "insônia"),
    *("lombalgia", "lombociatalgia", "cervicalgia", "dorsalgia", "mastalgia", "dor pélvica"),
    *("diarreia", "constipação", "amenorreia", "dismenorreia", "epistaxe", "disfonia", "tremor"),
    *("dispneia", "palpitação", "febre", "fadiga", "tosse", "tontura", "vômito", "convulsão"),
)
"""To name one of these is to tell a symptom, be it a condition or a finding."""
NO_SYMPTOMS = frozenset(
    """pele coronária valva tireoide hipófise adrenal paratireoide gônadas rim fígado pâncreas
    ovário mama próstata joelho ombro cotovelo quadril punho tornozelo coluna olho óculos""".split()  # noqa: SIM905
)
"""Findings that name a part of the body or an aid, and tell nothing by themselves."""

SUBJECTS = {
    "fator desencadeante": FieldSubject(
        Topic.STORY,
        (*_CIRCUMSTANCES, "dispneia aos esforços", "gatilho vasovagal", "sem pródromos"),
    ),
    "prejuízo funcional": FieldSubject(
        Topic.STORY,
        (
            "prejuízo na qualidade de vida",
            "função preservada",
            "limitação de movimento",
            "incapacidade",
        ),
    ),
    "prejuízo na qualidade de vida": FieldSubject(
        Topic.STORY, ("prejuízo funcional", "função preservada")
    ),
    "sintoma sistêmico": FieldSubject(Topic.STORY, _SYSTEMIC),
    "sopro cardíaco": FieldSubject(Topic.STORY, ("sopro valvar",)),
    "risco de suicídio": FieldSubject(
        Topic.STORY, ("ideação suicida", "tentativa de suicídio", "pensamentos de morte")
    ),
    "adesão": FieldSubject(Topic.DRUGS),
    "planejamento reprodutivo": FieldSubject(
        Topic.DRUGS, ("contraceptivo hormonal", "dispositivo intrauterino", "laqueadura")
    ),
    "imunossupressão": FieldSubject(
        Topic.BACKGROUND, (*_IMMUNITY, *_IMMUNITY_DRUGS, "linfoma", "imunocompetência")
    ),
    "cardiopatia": FieldSubject(
        Topic.BACKGROUND, ("doença de Chagas", "revascularização miocárdica")
    ),
    "infarto": FieldSubject(Topic.BACKGROUND, ("síndrome coronariana aguda",)),
    "fator de risco": FieldSubject(Topic.BACKGROUND, _RISKS),
    "tabagismo": FieldSubject(Topic.BACKGROUND, ("cigarro", "carga tabágica")),
    "etilismo": FieldSubject(Topic.BACKGROUND, _SUBSTANCES),
    "consumo de bebida": FieldSubject(Topic.BACKGROUND, ("etilismo", *_SUBSTANCES)),
    "uso de drogas": FieldSubject(Topic.BACKGROUND, ("cocaína", "maconha")),
    "trauma": FieldSubject(Topic.BACKGROUND, ("entorse", "contusão")),
    "história obstétrica": FieldSubject(Topic.BACKGROUND, _OBSTETRIC),
    "internação": FieldSubject(None, ("insuficiência cardíaca descompensada", "ida à emergência")),
    "ocupação": FieldSubject(None, ("doença ocupacional", "esforço repetitivo")),
    "rede de apoio": FieldSubject(None),
    "vontade do paciente": FieldSubject(None),
    "fotografia": FieldSubject(None),
    "teleconsultoria": FieldSubject(None),
    "acuidade visual": FieldSubject(Topic.MEASURE),
}
