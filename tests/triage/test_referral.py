import pytest

from tests.talk import Talk
from webapp.notes.structure import brief
from webapp.triage.writing.referral import left_out


def test_a_soap_note_prints_in_a_regulators_order_without_markers_or_identifiers():
    talk = Talk(
        "Insuficiência Cardíaca",
        "Nome: Ana Paula Freitas\nS: mulher, 71 anos, com dispneia há 3 meses. HAS, gota.\n"
        "Medicações: enalapril 10 mg 12/12h\nO: ECG 05/11/26 sinusal. Deambula devagar.\n"
        "A: miocardiopatia dilatada\nP: encaminho.",
    ).edit(criteria={"C1": True}, risk="Amarela", cid="I50")
    assert talk.referral.split("\n") == [
        "CLÍNICA - Insuficiência Cardíaca",
        "Feminino, 71 anos. CID-10 I50. Risco (do solicitante): Amarela",
        "Critério: Internação por descompensação no último ano.",
        "Hipótese: miocardiopatia dilatada.",
        "Quadro: com dispneia há 3 meses. HAS, gota. Deambula devagar.",
        "Exames: ECG 05/11/26 sinusal.",
        "Medicações: enalapril 10 mg 12/12h.",
        "Não informado: Radiografia de tórax.",
    ]
    assert [(c.text, why) for c, why in left_out(talk.assessment)] == [
        ("S:", "rótulo"),
        ("mulher, 71 anos", "já está na linha do paciente"),
        ("Medicações:", "rótulo"),
        ("O:", "rótulo"),
        ("A:", "rótulo"),
        ("P:", "rótulo"),
        ("encaminho", "sem dado clínico"),
    ]


def test_a_list_under_a_heading_prints_on_one_line():
    talk = Talk("Insuficiência Cardíaca", "Nega:\n- febre\n- tosse")
    assert talk.lines["Quadro"] == "Nega: febre; tosse."


def test_a_date_given_later_follows_its_own_exam():
    talk = Talk("Insuficiência Cardíaca", "ECG com BRE. RX de tórax 01/11 normal.", "05/11/26")
    assert talk.lines["Exames"] == "ECG com BRE (05/11/26). RX de tórax 01/11 normal."


def test_dates_given_for_two_exams_of_one_clause_name_them():
    talk = Talk("Diabetes", "HbA1c 9 e creatinina 1", "1) 03/04 2) 05/04")
    assert talk.lines["Exames"] == (
        "HbA1c 9 e creatinina 1 (Hemoglobina glicada: 03/04) (Creatinina: 05/04)."
    )


def test_a_no_is_never_printed_next_to_a_drug_as_if_it_denied_it():
    talk = Talk("Diabetes", "Homem, 58 anos, DM2", "não, usa metformina 850 mg")
    assert talk.lines["Uso de insulina"] == "não."
    assert talk.lines["Medicações"] == "usa metformina 850 mg."


def test_only_a_page_long_aside_is_shortened():
    kept = f"Critério ({'a' * 380})"
    assert brief(kept) == kept
    assert brief(f"Dor [tabela ({'a' * 400}) fim] ao esforço (leve)") == "Dor […] ao esforço (leve)"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            "Usa losartana 50 mg. Alergia a dipirona, AAS.",
            {"Medicações": "Usa losartana 50 mg.", "Alergias": "Alergia a dipirona, AAS."},
        ),
        (
            "Tabagista? Sim. Dor torácica? Não. Usa AAS? Não.",
            {"Quadro": "Tabagista? Sim. Dor torácica? Não.", "Medicações": "Usa AAS? Não."},
        ),
        (
            "67 anos, masc. Dispneia aos pequenos esforços há 4 meses.",
            {"Quadro": "Dispneia aos pequenos esforços há 4 meses."},
        ),
        (
            "fem 62a has resistente em uso de losartana 100 + hctz 25 boa adesao pa 170/100",
            {"Quadro": "has resistente em uso de losartana 100 + hctz 25 boa adesao pa 170/100."},
        ),
        ("TSH 18,4\nGestantes 1º trimestre: 0,05 a 3,70", {"Exames": "TSH 18,4."}),
        ("Encaminho endocrino e PNAR", {"Conduta": "Encaminho endocrino e PNAR."}),
        ("acrescente no texto: creatinina 1,8 em 20/12", {"Exames": "creatinina 1,8 em 20/12."}),
        ("Tosse. precisa pedir usg de tireoide pra encaminhar", {"Quadro": "Tosse."}),
        (
            "Usou captopril. Suspendeu por tosse. Usa losartana.",
            {"Quadro": "Usou captopril. Suspendeu por tosse.", "Medicações": "Usa losartana."},
        ),
        (
            "Dor. USG: colelitíase. Sem sinais de colecistite.",
            {"Quadro": "Dor.", "Exames": "USG: colelitíase. Sem sinais de colecistite."},
        ),
        ("Aparelho de ECG em manutenção", {"Quadro": "Aparelho de ECG em manutenção."}),
    ],
)
def test_a_sentence_moves_only_whole_and_only_with_one_topic(text, lines):
    printed = Talk(None, text).lines
    assert {k: v for k, v in printed.items() if k not in ("Não informado", "Critério")} == lines
