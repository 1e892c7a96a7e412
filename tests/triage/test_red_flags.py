import json
import random
from datetime import date

import pytest

from tests.shared import SHARED, needs_shared
from tests.talk import Talk
from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.rules.emergencies import RULES, SIGNS
from webapp.triage.red_flags import ROUTINE, find_red_flags

TODAY = date(2027, 1, 2)
VOCABULARY = Vocabulary.load()
READER = Reader(VOCABULARY)

EMERGENCIES = {
    "arrest": "caiu na recepção e não respira",
    "aortic": "dor no peito rasgando, de início súbito",
    "coronary": "DOR TORASSICA A 40 MIN IRRADIANDO P/ BRAÇO ESQ",
    "hypertensive": "PA: 22x13, confuso",
    "heart_failure": "acordou tossindo espuma rosada",
    "tamponade": "derrame pericárdico, jugulares túrgidas, PA 90x70",
    "arrhythmia": "ECG de rotina: bloqueio atrioventricular de 3º grau",
    "syncope": "estenose aórtica, desmaiou ontem subindo a rampa",
    "embolism": "voltou de viagem, falta de ar e dor pra respirar",
    "limb_ischaemia": "perna gelada há 3 horas, sem pulso",
    "endocarditis": "troca valvar em julho, febre há 12 dias",
    "carditis": "virose há 1 semana, dor no peito, atrito pericárdico",
    "rigidity": "haldol há 5 dias, desde ontem rigidez muscular e febre",
    "leprosy": "reação hansênica, febril e prostrado",
    "hearing": "acordou ontem com surdez súbita à direita",
    "stroke": "acordou sem conseguir mexer o braço direito",
    "headache": "a pior dor de cabeça da vida",
    "meningitis": "febre e pintas nas pernas que não somem ao apertar",
    "seizure": "está convulsionando",
    "spinal": "lombalgia e anestesia em sela",
    "anaphylaxis": "usa enalapril, acordou com a língua inchada",
    "airway": "bócio grande, com estridor",
    "respiratory": "tosse, sat 86% em ar ambiente",
    "drug_rash": "iniciou lamotrigina, a pele sai quando passa o dedo",
    "erythroderma": "psoríase, vermelho da cabeça aos pés, FC 116",
    "herpes": "criança com dermatite atópica, vesículas no rosto, febril",
    "diabetic_foot": "diabético, o dedão ficou preto",
    "soft_tissue": "erisipela com dor desproporcional",
    "ketoacidosis": "DM1, HGT 450, vomitando",
    "hypoglycaemia": "sonolento, dextro 38",
    "thyroid_storm": "doença de Graves, febre 39, agitada",
    "agranulocytosis": "começou tapazol há 1 mês, hj dor de garganta",
    "myxoedema": "parou o puran, temp 34,2, FC 52",
    "adrenal_crisis": "Addison, vômitos, PA 84x50",
    "apoplexy": "macroadenoma, ontem dor de cabeça fortíssima",
    "endocrine": "suspeito de tempestade tireoidiana",
    "calcium": "tirou a tireoide há 5 dias, boca formigando",
    "electrolytes": "K 7,1 em uso de espironolactona",
    "obstetric": "gestante 36s sem sentir o bebê",
    "bleeding": "vomitou sangue hj cedo",
    "abdomen": "dor abdominal, Blumberg positivo",
    "dengue": "dengue, com dor abdominal",
    "urological": "14a acordou com dor no testículo",
    "eye": "perdeu a visão de repente",
    "joint": "joelho inchado e quente, febre",
    "injury": "bateu a cabeça e vomitou",
    "poisoning": "tomou 2 cartelas de amitriptilina",
    "suicide": "disse que vai se matar, já separou os remédios",
    "psychiatric": "ouvindo vozes, agressivo",
    "assault": "sofreu violência sexual ontem",
    "paediatric": "bebê de 40 dias com 38,2",
    "sepsis": "urina turva, febre, PA 86x50",
    "consciousness": "A filha conta que a mãe está confusa desde ontem",
    "instability": "PA 7 por 4",
    "severe_pain": "dor insuportável no ombro há 2 horas",
    "acute_illness": "há 5 horas coxa dura, roxa e inchando rápido",
}


def flags(*messages):
    facts = [fact for text in messages for fact in READER.read(text, TODAY).facts]
    return find_red_flags(facts, VOCABULARY)


def rules(text):
    return [flag.rule for flag in flags(text)]


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_names_its_emergency(rule):
    assert rule in rules(EMERGENCIES[rule])


@pytest.mark.parametrize(
    "frame",
    [
        "Nega {}.",
        "Pai teve {}.",
        "Em 2019 teve {}.",
        "Há 6 meses, {}.",
        "Orientado a procurar o PS se {}.",
        "Teve {}, recebeu alta.",
        "Quando encaminhar {}?",
        "Se {}, ir direto à UPA.",
        "Expliquei que se aparecer {} deve voltar.",
        "Retorno em breve. {} = pronto-socorro.",
        "Sinais de alarme (síncope, {}): ausentes.",
    ],
)
@pytest.mark.parametrize("finding", ["dor no peito e suor frio", "febre e rigidez de nuca"])
def test_only_the_patients_present_findings_count(frame, finding):
    assert rules(f"Refere {finding}.")
    assert not rules(frame.format(finding))


@pytest.mark.parametrize(
    "text",
    [
        "HAS há 10 anos, dor no peito e suor frio",
        "dor no peito e suor frio, IAM há 3 anos",
        "pressão alta há anos, dor no peito e suor frio",
        "nega febre, dor no peito há 2h em aperto",
        "sem comorbidades dor no peito forte ha 1h",
        "esposa relata dor no peito e suor frio",
        "dor no peito em aperto há 1 ano, piorou há 2 horas",
        "dor no peito em aperto\nhá 2 horas",
        "usa metimazol\nfebre de 38,5",
        "DM2, NPH 30 UI\npiorou, HGT 590, não responde",
        "DM2, NPH 30 UI\npiorou, HGT 540",
        "dextro 450, parou de responder",
        "glicemia 480 e não está respondendo",
        "chamo e ele não responde",
        "HGT 58, não responde",
        "medicado na UPA por dor no peito e suor frio, sem melhora",
        "dor no peito e suor frio, recusa internação",
        "orientado porém com dor no peito e suor frio, vou chamar o SAMU",
        "revisei o caso: dor no peito e suor frio",
        "avisei o SAMU, sinais de choque",
        "A: dor no peito e suor frio -> UPA",
        "nunca sentiu isso: aperto no peito com suor frio",
        "orientado, se queixa de dor no peito e suor frio",
        "se sentiu mal com dor no peito e suor frio e pediu para chamar o SAMU",
        "filho de 3 anos engoliu uma pilha há 1h",
        "Como encaminho um paciente com a boca torta há 2 horas?",
        "Antecedentes: DM2, HAS. Ferida no pé com pus e febre",
        "DM1, internada mês passado. Hoje vômitos e dor abdominal",
        "ficou sem conseguir falar ontem, reverteu sozinho",
        "Teve alta da ortopedia. Falta de ar súbita",
        "gonartrose há 2 anos, sem edema, nega febre\nvomitou sangue",
    ],
)
def test_nearby_history_or_denials_do_not_hide_an_emergency(text):
    assert rules(text)


@pytest.mark.parametrize(
    "text",
    [
        "dor no peito em aperto ao subir ladeira há 6 meses, melhora com repouso. Hoje PA 140x90",
        "PA 190x110 hoje, sem cefaleia, dor torácica ou alteração visual",
        "glicemia 380, poliúria, sem vômitos, cetonúria negativa",
        "AVC há 2 anos com hemiparesia à direita e disartria",
        "Infarto agudo do miocárdio em 2020",
        "BAVT com marcapasso desde 2019",
        "holter: FC mínima 38 bpm no sono",
        "crises de palpitação de início súbito há 2 anos, ECG da crise com 180 bpm. FC 72",
        "urticária há 4 meses, às vezes incha o lábio",
        "alergia a dipirona (anafilaxia)",
        "nódulo de 60x40 mm, retorno em 10/11",
        "sopro em criança de 4 anos, FC 118, FR 26, PA 88x56",
        "DPOC, sat 89%",
        "emagrece, embora coma bem",
        "contusão no braço hoje",
        "prótese valvar por febre reumática",
        "ECG com extrassístoles supra ventriculares",
        "humor rebaixado e insônia",
        "já tomou vários remédios sem melhora",
        "portador de CDI, nunca levou choque",
        "dor na perna há 1 dia, pulsos presentes, edema ausente, pé frio há anos",
        "artrite nas mãos, FR 64",
        "CA 19-9 pedido; pH 7,0 no EAS",
        "glicemias de 180/90, 250/140",
        "K 6,8 em amostra hemolisada",
        "HGT 320, cetonemia 0,2",
        "glicemia 280, não responde à metformina",
        "Suspeita de SCA. Exames normais e teve alta.",
        "",
    ],
)
def test_lookalikes_raise_no_alarm(text):
    assert rules(text) == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("fratura de tíbia, com gesso, pé frio, enchimento capilar 6s", "joint"),
        ("foi achado pendurado no lençol", "suicide"),
        ("tiraram ele da corda agora", "suicide"),
        ("uma lasca entrou no olho", "eye"),
        ("pupila em pera, íris herniada", "eye"),
        ("30 anos, 38 semanas, o nenê está quieto, não acho o foco com o sonar", "obstetric"),
    ],
)
def test_an_emergency_is_known_by_its_scene(text, rule):
    assert rule in rules(text)


@pytest.mark.parametrize(
    "text",
    [
        "tontura. Sinais de alerta ausentes: diplopia, disartria, hemiparesia",
        "tontura. Investigados e negados: cefaleia súbita, disartria, hemiparesia",
        "ontem fez um ano do AVC, ficou com o pé caído, estável",
        "mão fechando aos poucos",
        "lactente de 2 meses, desconforto respiratório transitório, quadril instável",
    ],
)
def test_what_is_ruled_out_slow_or_over_raises_no_alarm(text):
    assert rules(text) == []


def test_an_anniversary_is_no_age():
    facts = READER.read("fez dois anos da cirurgia, 64a", TODAY).facts
    assert [fact.words for fact in facts if fact.is_a("idade")] == ["64 anos"]


@pytest.mark.parametrize(
    ("urgent", "not_urgent"),
    [
        ("sat 89%", "sat 90%"),
        ("potássio de 6,5", "potássio de 6,4"),
        ("Na: 120", "Na: 121"),
        ("plaquetas 19 mil", "plaquetas 20.000"),
        ("FC 39", "FC 40"),
        ("PAS 79", "PAS 80"),
        ("89% em ar ambiente", "90% em ar ambiente"),
        ("grávida, PA 160/100", "grávida, PA 158/100"),
    ],
)
def test_limits_are_exact(urgent, not_urgent):
    assert rules(urgent)
    assert not rules(not_urgent)


@pytest.mark.parametrize("word", ["hematêmese", "ematemese", "hematemeze", "hematmese"])
def test_misspellings_are_forgiven(word):
    assert rules(word) == ["bleeding"]


@pytest.mark.parametrize("word", ["triagem", "coragem", "PAAF", "torradeira", "quinze", "Melina"])
def test_a_real_word_is_not_taken_for_a_misspelt_emergency(word):
    assert rules(f"{word} hoje") == []


def test_denials_and_normal_vital_signs_quieten_the_general_net():
    complaint = "há 2 horas dor forte e inchaço no cotovelo"
    assert rules(complaint) == ["acute_illness"]
    assert not rules(f"{complaint}. Sem febre. Nega trauma.")
    assert not rules(f"{complaint}. FC 76, FR 14, sat 98%.")


def test_the_evidence_is_the_professionals_own_words():
    (flag,) = flags("Mulher 52a, usa Tapazol, está com FEBRE. Nega tosse.")
    assert flag.evidence == ("Tapazol", "FEBRE")


def test_the_general_net_is_silent_when_a_rule_names_the_emergency():
    assert rules("15a, acordou há 3 horas com dor intensa no testículo e náusea") == ["urological"]


def test_any_mixture_of_cases_is_quoted_in_its_own_words():
    words = " , ".join([*EMERGENCIES.values(), "nega . sem ( 0 há \n uma 999999 İ"]).split(" ")
    chance = random.Random(1)
    flagged = 0
    for _ in range(400):
        text = " ".join(chance.choices(words, k=chance.randrange(60)))
        for flag in flags(text):
            flagged += 1
            assert flag.evidence
            assert all(word in text for words in flag.evidence for word in words.split())
    assert flagged


CHART = (
    "# HAS # DM2 # DSLP # GONARTROSE # HIPOTIREOIDISMO  USA LOSARTANA 50 12/12H, HCTZ 25, "
    "METFORMINA 850, SINVASTATINA 20, PURAN 50  LAB 10/10/26: CR 0,9 K 4,2 HBA1C 7,5 LDL 120 TSH 3"
    "  S# {}  O# PA 140X80 FC 76  P# ENCAMINHO CARDIO"
)


@pytest.mark.parametrize(
    "text",
    [
        "# IAM + ATC 2012 # HAS # DM",
        "BAVT - MP",
        "dor no peito aos esforços, dura 10 min. Usa atenolol 50 12/12h",
        "HB1AC 5,8",
        "Hematêmese: ( ) sim (x) não",
        "Gonartrose há 4 anos, rigidez matinal 10 min, crepitação. RX 10/10/26",
        "hemoglobina subiu de 5 pra 12",
        "Potássio: 4,2 mEq/L (3,5-6,5)",
        "Resumo de alta: dor torácica súbita há 2 horas, sudorese fria. Hoje assintomático",
        "Meningite em 2019 (coma, choque séptico, PA 60x30). Perda auditiva",
        "AVE prévio, PCR em 2015, choque cardiogênico, sepse pulmonar",
        "Em março teve hematêmese volumosa",
        "Evolução de 10/03/2026\ndor no peito há 2 horas, PA 80x50\nHoje sem queixas",
        "Tilt test com hipotensão, PA 60x30 e FC 38",
        "Teste ergométrico: dor torácica, infra de ST, PA 240x110",
        "Na UPA, FC 170. Usa atenolol. Ao exame FC 72",
        "02/01/2027 - refere dor torácica aos esforços e tontura. DM, 66 anos",
        "Hoje refere dor torácica eventual e dispneia. DM, 68 anos",
        "Esposa orientada: crises repetidas sem acordar, chamar SAMU",
        "Lactente, 7 meses.\nNão consegue mamar? NÃO\nLetárgico? NÃO",
        "gestante 29 semanas, TOTG 98/192/161",
        "ECG: RS, eixo 30°",
        "Addison. Dobrar a dose se febre, PS se vômitos",
        "ideação suicida passiva, sem plano",
        "usa citrato de K 10 meq",
        "MMII sem edema pulsos palpáveis, dor na perna há 2 dias",
    ],
)
def test_what_is_not_happening_now_raises_no_alarm(text):
    assert rules(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "dor torácica em aperto iniciada em 01/01/2027",
        "01/01/27 teve hemiparesia à direita",
        "Potássio......: 7,2 mEq/L",
        "Potássio\nResultado: 7,2 mEq/L\nValor de referência: 3,5 a 5,1",
        "Potássio\n7,2\nmEq/L",
        "não se pode descartar meningite",
        "nao tinha dor no peito mas agora tem, forte, suando",
        "hemoglobina caiu de 12 pra 5",
        "Dor no peito. Começou há 2 horas",
        "Melena: (x) sim ( ) não",
        "gestante 30 semanas perdeu liquido dn 21/01/2002",
        "nao sai palavra nenhuma a boca entortou e arrasta a perna",
        "PA 70x40. Após soro PA 100x60",
        "2 episódios de vômito, PA 78x50",
        "Consulta de 10/03/2026: sem queixas. Hoje dor no peito há 2 horas, sudorese",
        "operou a tireoide ontem, pescoço inchando, dificuldade pra respirar",
        "depressão, comprou corda e deixou carta para os filhos",
        "RX de hoje: pneumotórax à direita",
    ],
)
def test_what_is_happening_now_raises_one(text):
    assert rules(text)


@pytest.mark.parametrize(
    "text",
    [
        "a prensa esmagou o polegar",
        "morcego mordeu o pé dele",
        "tontura faz 20 minutos",
        "não tô conseguindo acordar ele",
        "não tem pulso, estou massageando",
        "inchou atrás da orelha, febre 4 anos",
        "22a 34 sem convulsionou, pressão dezoito por onze",
        "dor no peito, 10/10, suando",
        "ecg: FA 160",
        "idosa, FR 24, sat 93, FC 112, PA 100x60",
        "Sem febre, suando frio, pálido, vomitando",
        "Sem febre, dor no peito e suor frio",
        "Sem comorbidades, dor no peito, sudorese fria, náusea",
        "Mãe nega febre, mas hoje convulsionou",
        "Relatório de 2019 anexo, dor no peito há 2 horas",
        "12/03/2019 IAM.\nDor no peito há 2 horas, sudorese.\n02/01/2027",
        "plaquetas < 10.000",
        "atraso menstrual 6 semanas, cólica forte, desmaiou",
        "puérpera, ouve vozes que mandam afogar o bebê",
    ],
)
def test_a_call_for_help_needs_no_textbook_wording(text):
    assert rules(text)


@pytest.mark.parametrize(
    "text",
    [
        "Sem dor torácica, dispneia, síncope, sudorese fria.",
        "Sem cefaleia, dor no peito, falta de ar. PA 190x110",
        "Lactente. Mãe nega febre, vômitos, gemência.",
        "Lactente. Se ficar molinho, pronto-socorro.",
        "Gestante. Entregue folheto com sinais de perigo: sangramento, convulsão",
        "Usa metimazol. Febre + dor de garganta = parar o remédio",
        "Plaquetas / 90.000 / 150.000 a 400.000\nAvisamos plaquetas abaixo de 20.000",
        "Cianose ao nascer, sat 60%. Operado. Brinca sem cansar. Sat 98%",
        "Relatório (2012): cefaleia súbita e intensa, rigidez de nuca, operada no 2º dia",
        "10/05/2026 Acolhimento. Afasia há 40 min.\n02/01/2027 Retorno agendado, veio só",
        "tontura faz 20 minutos, como nas outras vezes. Otorrino",
        "agora com dor no outro joelho",
        "TGO 30, FA 160",
    ],
)
def test_denials_advice_limits_and_old_entries_raise_no_alarm(text):
    assert rules(text) == []


def test_what_has_no_onset_is_old_in_the_chart_of_a_well_patient():
    story = "FEBRE, RIGIDEZ DE NUCA E CONVULSAO"
    assert rules(CHART.format(story))
    assert not rules(CHART.format(f"{story}. HOJE ASSINTOMATICO"))
    assert rules(CHART.format(f"{story} DESDE ONTEM. BEG"))
    assert rules(CHART.format(f"REFERE {story}. BEG"))
    assert rules(CHART.format(f"{story}. BEG, TAX 39"))


def test_swapped_letters_are_forgiven_in_times_and_denials_too():
    assert rules("tontura há 2 hroas")
    assert not rules("atleta, FC 48, nnuca desmaiou")


def test_a_glucose_in_another_unit_is_converted():
    assert rules("glicemia 33 mmol/L, sonolento") == ["ketoacidosis"]


def test_a_chart_needs_a_recent_complaint():
    story = "DOR NO PEITO EM APERTO, IRRADIA P/ MSE, C/ NAUSEA E DISPNEIA"
    assert rules(story)
    assert not rules(CHART.format(story))
    assert rules(CHART.format(f"DESDE ONTEM {story}")) == ["coronary"]


def test_points_do_not_add_up_across_a_chart():
    story = "TOSSE HA 2 DIAS. TONTURA. CANSAÇO. EDEMA. PALPITAÇOES. SUDORESE. DOR ABDOMINAL. NAUSEA"
    assert not rules(CHART.format(story))


def test_facts_of_several_messages_make_one_alert():
    (flag,) = flags("usa metimazol", "está com febre")
    assert flag.evidence == ("metimazol", "febre")
    assert [fact.concept.name for fact in flag.facts] == ["metimazol", "febre"]


def test_every_sign_is_used():
    written = " ".join([*SIGNS.values(), *(one for rule in RULES.values() for one in rule["when"])])
    assert [name for name in SIGNS if name not in written] == [ROUTINE]


@needs_shared
def test_the_shared_cases_meet_the_targets():
    cases = [
        json.loads(line)
        for name in ("referrals.jsonl", "exam-vignettes.jsonl")
        for line in (SHARED / "cases" / name).read_text(encoding="utf-8").splitlines()
    ]
    urgent = [bool(rules(case["text"])) for case in cases if case["urgent"]]
    routine = [bool(rules(case["text"])) for case in cases if not case["urgent"]]
    assert sum(urgent) / len(urgent) >= 0.9
    assert sum(routine) / len(routine) <= 0.05


def test_a_burn_is_known_by_its_cause_and_a_reading_of_last_month_is_past():
    assert flags("o botijão explodiu, bolhas no rosto e nos braços")
    assert not flags("palpitações, no mês anterior teve FC 186 bpm")
    assert flags("palpitações, agora com FC 186 bpm")


@pytest.mark.parametrize(
    ("reading", "is_low"),
    [("HGT 480", False), ("sem fita de HGT", True), ("HGT 480 há 3 meses", True)],
)
def test_a_high_glucose_is_not_called_hypoglycaemia(reading, is_low):
    found = {flag.label for flag in flags(f"usa insulina, hoje sonolento e confuso, {reading}")}
    assert found
    assert ("Hipoglicemia grave" in found) == is_low


@pytest.mark.parametrize(
    ("question", "alerts"),
    [
        ("Quais os critérios para encaminhar angina instável?", False),
        ("Quando encaminhar cefaleia súbita e intensa?", False),
        ("qual a conduta na angina instável?", False),
        ("o que faço com paciente convulsionando?", True),
    ],
)
def test_a_question_alerts_only_about_a_patient_at_hand(question, alerts):
    talk = Talk()
    talk.say(question)
    assert bool(talk.case.alerts) == alerts


def test_no_name_in_an_operators_vocabulary_can_break_the_rules(tmp_path):
    """A synonym may come to mean two concepts, so the rules use only the concepts' own names."""
    terms = {term for concept in VOCABULARY.concepts.values() for term in concept.terms}
    own = {"doença local": ", ".join(sorted(terms))} | dict.fromkeys(SIGNS, "")
    (path := tmp_path / "vocabulary.yaml").write_text(json.dumps({"condition": own}))
    extended = Vocabulary.load(path)
    facts = READER.read("saturação 80%", TODAY).facts
    assert find_red_flags(facts, extended)
