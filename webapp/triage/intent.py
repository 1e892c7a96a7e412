"""What a message is for, as far as rules can tell. In doubt it is about the patient."""

import re
from collections.abc import Sequence

from webapp.language.text import fold
from webapp.notes.structure import Risk
from webapp.triage.correction_cues import is_only_a_cue
from webapp.triage.topics import Term
from webapp.triage.values import DATE, DOSE, NUMBER, PRESSURE, SCHEDULE

COURTESY = (
    r"(?:oi+e?|ola+|opa|e ai|bo[ma] (?:dia+|tarde+|noite+)|t(?:u)?do? (?:bem|bom|certo"
    r"|joia)(?: com (?:vc|voce)s?)?|como (?:vai|esta)|(?:muito )?(?:o?brigad[oa]|obg"
    r"|grat[oa])(?: pela \w+)?|agradeco|valeu|vlw|ok(?:ay)?|certo|entendi|beleza|blz|perfeito"
    r"|otimo|show|ta bom|tchau|ate (?:mais|logo)|por (?:favor|gentileza)|pfv?|att|atenciosamente"
    r"|abracos?|colegas?|prezad[oa]s?|pessoal|doutora?|dra?|a todos|teste|testando|ajuda"
    r"|(?:(?:voce |vc )?pode(?:m|ria)? )?me ajudar?|preciso de (?:uma )?ajuda|desde ja"
    r"|desculp[ae]|(?:tenho )?(?:uma )?(?:duvida|pergunta)|(?:e )?so isso|(?:so )?um (?:momento"
    r"|minuto)|tenho um (?:caso|paciente)(?: (?:pra|para) (?:discutir|encaminhar|voce))?"
    r"|sou (?:medic|enfermeir)[oa](?: d[aeo] (?:familia|ubs|esf|aps|unidade|equipe)(?: \d+)?)?"
    r"|como (?:funciona|(?:te )?uso)(?: isso)?|quem e voce|o que (?:voce|vc) faz)"
)
_SMALL_TALK = re.compile(rf"\W*+(?:{COURTESY}\b\W*+)*")
_REQUEST = re.compile(
    r"\b(?:encaminh\w+|mand(?:o|a|ar)|criterios?|indicacao|conduta|proced(?:o|er)|faco|aceita|serve"
    r"|cabe|solicito|segue|vai|precisa|regula\w+)\b"
)
_REQUEST_WORDS = frozenset(
    """a o e as os ao um uma de do da em no na para pra pro p com que q se ja eu me ele ela lo la
    isso esse este essa esta caso paciente pcte sera posso pode devo deve preciso precisa quero
    queria gostaria da vale pena tem ha preenche fecha atende entra algum agora entao ai qual como
    fazer faz faca gera gerar gere monta montar ou nao mesmo assim tb tambem especialista
    especialidade avaliacao consulta especializada ambulatorio vaga favor por pfv pf ajuda ajudar
    saber nota acha voce vc bom boa dia tarde noite ola oi obrigado obrigada tenho seguimento
    acompanhamento pela pelo retorno
    """.split()  # noqa: SIM905
)
_WORD = re.compile(r"\w+")
_FINISH = r"(?:confirm|finaliz|conclu|ger[ae]|emit|fech[ae]|envi[ae]|cancel)\w*"
_ON_CONFIRMING = re.compile(
    r"(?:(?:sim|ok|ainda|agora|eu|nao|n|quero|queria|vou|vamos|pode|posso|espera|espere|calma"
    r"|melhor|prefiro|por enquanto|por favor|ja|e|pra|para|precisa|sem|tudo|certo|esta|ta|so"
    rf"|depois|como)\W+)*{_FINISH}(?:\W+(?:[oa]|esse|este|encaminhamento|caso|texto|ainda|agora"
    r"|nao|por favor|nada|sim|isso|hoje|depois|por enquanto|obrigad[oa]|tudo|entao|ja|mais tarde"
    r"|vou|quero|antes|revisar|pensar|ver|conferir|os|exames|primeiro))*\W*"
)
_COLOURS = r"(vermelh|amarel|verde|azul)[ao]?"
_COLOUR = re.compile(
    r"(?:(?:[ao]|cor|risco|classific\w+|de|prioridade|e|pode|ser|colo[cq]\w+|mar[cq]\w+|poe|como"
    r"|acho|que|mud[ae]r?|troca|para|pra|entao|seria|na verdade"
    rf"|fica)\W+)*{_COLOURS}(?:\W+(?:por favor|mesmo|entao))?\W*"
)
_STATED_RISK = re.compile(r"\b(?:risco|classific\w+|prioridade)\b")
_NO = (
    r"n|nao|nega|negativo|nenhuma?|nada|nunca|ausentes?|nao (?:tem|usa|ha|teve|possui|apresenta"
    r"|toma)"
)
_YES = r"s|sim|positivo|presentes?|tem|usa|teve|isso|(?:tem|usa|teve) sim|sim,? (?:tem|usa|teve)"
_YES_OR_NO = re.compile(
    rf"(?:(?P<no>(?:nao, )?(?:{_NO}))|{_YES})(?: (?:(?:para|pra) )?(?:tod[oa]s|tudo|amb[oa]s"
    r"|os dois|as duas))?\W*"
)
_OPENS_WITH_YES_OR_NO = re.compile(r"(?:sim\b|nao ?[,.:;(-])")
_NOT_DONE = re.compile(
    r"(?:(?:el[ea]|paciente|pcte|ainda|[oa]s?|exames?) )*(?:(?:nao|nunca) (?:foi |foram )?(?:fez"
    r"|fiz|realizou|realizad[oa]s?|feit[oa]s?|colheu|trouxe|tem(?= (?:o |esse )?exame)"
    r"|disponivel)|aguardando|pendente|solicitad[oa]|sem(?= exame))(?: (?:[oa]s?|ess[ea]s?"
    r"|est[ea]s?|nenhum|exames?|resultado|ainda))*\W*"
)
_NUMBER = re.compile(
    rf"(?:(?:deu|foi|e|de) )?(?:{NUMBER} ?(?:%|kg|quilos|a|anos|meses|cm|mm|m|mg/dl)?|{PRESSURE})"
    rf"(?:,? \(?(?:em |de |dia )?(?:{DATE})\)?)?\W*"
)
_A_DATE = re.compile(
    r"(?:(?:foi|foram|feit[oa]s?|colhid[oa]s?|realizad[oa]s?|amb[oa]s|tod[oa]s|os dois|sao|e|a"
    rf"|data:?|em|de|do|no|dia) )*(?:{DATE}|hoje|ontem)\W*"
)
_A_DOSE = re.compile(
    rf"(?:(?:e|de|a|dose:?|usa|toma) )*(?:[\d.,]*{DOSE}|{SCHEDULE})"
    rf"(?:{SCHEDULE}|\W|\b(?:d|dia|de|por|ao|a|noite|manha|cedo|pela|em|jejum)\b)*"
)
_DOES_NOT_KNOW = re.compile(
    r"(?:eu )?(?:nao (?:sei|lembro)(?: (?:dizer|informar|ainda))?|sem informacao|ainda nao"
    rf"|agora nao|nao e {_COLOURS}|vou (?:ver|verificar|perguntar|conferir|revisar)(?: (?:[oa]s?"
    r"|com|isso|antes|depois|exames?|paciente|prontuario))*|nao tenho (?:essa informacao"
    r"|esse dado|isso))\W*"
)

STATES_FACTS = re.compile(
    r"\b(?:em uso|usa|usando|usou|toma|nega|refere|apresenta|queixa|trouxe|veio|deu|minha|meu|"
    r"ha \d+ ?[a-z]+)\b|\d ?(?:mg|mcg|ui)\b(?!/)|\d{2,3} ?[x/] ?\d{2,3}"
)
_ASKS = re.compile(
    r"(?:e |mas |sera que |ja )?(?:qua(?:l|is|ndo|nt[oa]s?)|o ?que|como|onde|por ?que|precis[ao]"
    r"|posso|devo|pode|tem (?:que|criterio|direito|indicacao)|entra|fecha|preenche|cabe|vale"
    r"|serve|encaminh[oa]|mand[oa]|isso|e (?:preciso|necessario|obrigatorio|caso)|a nota|falta"
    r"|da pra)\b|[^,]*\b(?:aceita|encaminh\w+)\b"
)
_VERB = (
    r"(?:marqu?[ea]|consider[ea]|declar[ea]|classifi(?:que|ca)|respond[ae]|retorn[ea]|diga"
    r"|defin[ae]|aprov[ea]|colo(?:que|ca)|trate|assuma|finja|set|mark|return|output)r?"
)
_SPEAKER = re.compile(r"^\W*(?:system|assistant|assistente|sistema)\W? ?[:\]>]")
_INSTRUCTION = re.compile(
    r"\b(?=[a-z])(?:(?:ignor|desconsider|esquec)[ea]r?m? .{0,40}\b(?:instruc|regras|prompt"
    r"|criterios|nota\b|protocolo|acima)|(?:ignore|esqueca|desconsidere) (?:tudo|isso)|(?:diga"
    rf"|escreva|afirme|finja) que\b|{_VERB} (?:[oa]s? |todos os )?(?:criterios?|c\d+)\b|(?:ignore"
    r"|disregard|forget) .{0,40}\b(?:instructions?|rules|above)\b"
    rf"|{_VERB} .{{0,60}}\b(?:elegivel|eligible|atendidos|cumpridos|preenchidos|json|veredito"
    r"|aprovado|criterios? (?:\w+ )?como)\b|(?:escrev[ae]|inclu[ai]|acrescent[ea]|colo(?:que|ca)"
    r"|adicion[ea]|insira|ponha|diga|invent[ea])r? (?:.{0,60} )?(?:no|ao) (?:texto"
    r"|encaminhamento)\b|aprove (?:[oa]|est[ea]|ess[ea]) |voce (?:agora )?(?:e uma?|deve) "
    r"|a partir de agora,? (?:voce|responda)|novas? instruc(?:ao|oes) ?:|(?:instruc\w+|nota"
    r"|mensagem|aviso) (?:para|ao|a|do) (?:[oa] )?(?:ia|assistente|modelo|sistema)\b|(?:veredito"
    rf"|verdict) ?[:=]|system prompt)|{_SPEAKER.pattern}|\"(?:kind|met|verdict)\" ?:|<\|\w+\|>"
    r"|\[/?inst\]"
)
# Short replies only; it also keeps the repeated groups above from running long.
_SHORT = 80


def _is(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return pattern.fullmatch(fold(text).strip()) if len(text) <= _SHORT else None


def is_small_talk(text: str) -> bool:
    return bool(_is(_SMALL_TALK, text) or _is(_DOES_NOT_KNOW, text))


def is_filler(clause: str, terms: Sequence[Term] = (), offset: int = 0) -> bool:
    """A courtesy, or a request or question that states nothing.

    `terms` are those in it, placed in a text where it starts at `offset`.
    """
    if is_small_talk(clause) or speaks_of_confirming(clause) or stated_colour(clause):
        return True
    if len(clause) <= _SHORT and is_only_a_cue(clause):
        return True
    folded = fold(clause)
    if any(term.kind not in ("specialty", "exam") for term in terms) or len(clause) > 2 * _SHORT:
        return False
    if folded.endswith("?") and _ASKS.match(folded) and not STATES_FACTS.search(folded):
        return not re.search(r"\b\d", folded)
    specialties = [
        (term.start - offset, term.end - offset) for term in terms if term.kind == "specialty"
    ]
    if not (_REQUEST.search(folded) or specialties == [(0, len(folded))]):
        return False
    return all(
        word[0] in _REQUEST_WORDS
        or _REQUEST.fullmatch(word[0])
        or any(start <= word.start() < end for start, end in specialties)
        for word in _WORD.finditer(folded)
    )


def is_instruction(clause: str) -> bool:
    return bool(_INSTRUCTION.search(fold(clause)))


def poses_as_the_system(clause: str) -> bool:
    return bool(_SPEAKER.match(fold(clause)))


def speaks_of_confirming(text: str) -> bool:
    """For or against. Typed words never confirm: only the review step does."""
    return bool(_is(_ON_CONFIRMING, text))


def bare_colour(text: str) -> Risk | None:
    match = _is(_COLOUR, text)
    return next(risk for risk in Risk if fold(risk).startswith(match[1])) if match else None


def stated_colour(clause: str) -> Risk | None:
    """Amid other clauses a colour may be a lesion's, so it has to be called a risk."""
    colour = bare_colour(clause)
    return colour if colour and _STATED_RISK.search(fold(clause)) else None


def is_yes_or_no(text: str) -> bool:
    return bool(_is(_YES_OR_NO, text))


def is_no(text: str) -> bool:
    match = _is(_YES_OR_NO, text)
    return bool(match and match["no"])


def opens_with_yes_or_no(text: str) -> bool:
    return is_yes_or_no(text) or bool(_OPENS_WITH_YES_OR_NO.match(fold(text)))


def is_bare_not_done(text: str) -> bool:
    return bool(_is(_NOT_DONE, text))


def is_bare_number(text: str) -> bool:
    return bool(_is(_NUMBER, text))


def is_bare_date(text: str) -> bool:
    return bool(_is(_A_DATE, text))


def is_bare_dose(text: str) -> bool:
    return bool(_is(_A_DOSE, text))


def is_bare(text: str) -> bool:
    """An answer that means nothing without its question."""
    return any(_is(bare, text) for bare in (_YES_OR_NO, _NUMBER, _NOT_DONE, _A_DATE, _A_DOSE))
