"""Documents, telephones and e-mail addresses: by their label, else by their shape."""

import re
from collections.abc import Iterator

from webapp.privacy.cues import KIN, NUMBER_SIGN, OWNER, PATIENT, UNIT, label_before, words_of
from webapp.privacy.identifier import Identifier, IdentifierKind

# These also come before counts and years, so their numbers must be longer.
_WEAK_LABELS = (
    rf"pedido|protocolo|amostra|guia|atendimento|atend|solicitacao|senha|laudo|beneficio|{PATIENT}"
    r"|internacao|acesso|autorizacao|lamina|processo|inscricao|notificacao"
    r"|chamado|ocorrencia|boletim|apolice|convenio|contrato|agendamento|cracha|chave"
)
_LABELS = {
    IdentifierKind.CPF: r"c\.?p\.?f(?:/mf)?|cic",
    IdentifierKind.CNS: r"c\.?n\.?s|cart(?:ao|eira|eirinha)(?: nacional)?(?: d[eo])? "
    r"(?:sus|saude)|cadsus|sus|cartao",
    IdentifierKind.RG: r"r\.?g|(?:carteira de |documento de )?identidade|registro geral"
    r"|cnh|passaporte|documento|doc",
    IdentifierKind.RECORD: r"prontuario(?: eletronico| familiar| ses)?|pront|prt"
    r"|registro(?: ses)?|reg"
    r"|infopen|siapen?|sinan|siscan|sisvan|cadunico|nit|pasep|ctps|rne|rnm|crnm"
    r"|titulo de eleitor|matr"
    r"|matricula|ses(?:[-/ ]df)?|nis|pis|cadastro|ficha|carteirinha|id|sisreg|trakcare|pec"
    rf"|(?:{'|'.join(words_of('$council'))})(?:[-/ ]{{0,3}}[a-z]{{2}}|[-/]\d\d?(?= ))?"
    r"|requisicao|req|rghc|aih|apac|nb|same|o\.s|os(?=\.?:| n)|ordem de servico"
    rf"|(?P<weak>(?:cod(?:igo)?\.? (?:d[aeo] )?)?(?:{_WEAK_LABELS})|exame(?= n)|cod(?:igo)?)",
    IdentifierKind.ADDRESS: r"cep",
    IdentifierKind.PHONE: r"(?:tele?fones?|tels?|telef|fones?|cel(?:ular)?|contatos?|whats ?app"
    r"|whats|wpp|zap(?:zap)?|recados?|fixo|ligar?(?: para| pra| no)?)",
}
_LINK = (
    rf"(?:[ .:=#(/-]{{0,4}}(?:{OWNER}|(?:{KIN})\)|{NUMBER_SIGN}"
    r"|(?:de|para|pra|p/) ?(?:contato|recados?)"
    rf"|{_LABELS[IdentifierKind.PHONE]}|(?:sob|e) o|eh?|novo|atual|residencial)){{0,4}}"
    rf"[\s.:=#º°-]{{0,6}}"
)
_OPENING = rf"\b(?:(?:o|seu|sob o|pelo|no|portadora? d[oa]) )?(?:{NUMBER_SIGN} ?(?:d[oae] )?)?"
_LABEL = re.compile(
    _OPENING
    + "(?:"
    + "|".join(f"(?P<{kind.name}>{label})" for kind, label in _LABELS.items())
    + rf"){_LINK}(?P<prefix>\(|[a-z]{{1,2}}-?)?\Z"
)

# Whatever the register is called, "nº" says that a code follows. Laws and norms are public.
_NUMBERED = re.compile(
    r"(?:\b(?P<norm>lei|portaria|decreto|resolucao|rdc|nota|tecnica|normativa)\b[a-z /-]{0,15})?"
    r"(?P<sign>\b(?:numero|nro|n\.? ?[º°]))[ .:]{0,3}\Z"
)

_GAP = r"[ .,/_-]{0,3}"
_END = r"(?!\d)"
_COUNTRY = r"(?:\+ ?55[ .-]?|55[ .-]?)?"
_AREA = r"(?:\( ?0?(?:xx)?\d\d ?\)|0?[1-9]\d\)?)[ .-]{0,3}"
_LINE = r"(?:9[ .-]?)?\d{4}[ .-]{0,3}\d{4}"
_ISSUER = r"(?:[ ,/-]{0,3}(?:ssp|sesp|sds|detran|ifp|pc)(?:[ /-]{0,3}[a-z]{2})?\b)"
_STATE = r"[-/](?:a[clmp]|ba|ce|df|es|go|m[agst]|p[abeir]|r[jnors]|s[cep]|to)\b"
_CODE = r"\d(?:[./-]?\d){3,19}"
_LABELLED = {
    IdentifierKind.CPF: re.compile(rf"\d(?:{_GAP}\d){{10}}{_END}|{_CODE}"),
    IdentifierKind.CNS: re.compile(
        rf"\d(?:{_GAP}\d){{14}}{_END}|\d{{3,4}}(?:[ .-]?\d{{3,4}}){{2,4}}\d*"
    ),
    IdentifierKind.RG: re.compile(
        rf"(?:\d{{1,2}} \d{{3}} \d{{3}}(?:-\d)?|{_CODE})(?:-?x\b)?(?:{_ISSUER}|{_STATE})?"
    ),
    IdentifierKind.RECORD: re.compile(
        rf"(?:\d\d (?=\d{{5}}))?{_CODE}(?:-(?:enf|te)\b|-?[a-z]\b|{_STATE})?"
    ),
    IdentifierKind.ADDRESS: re.compile(r"\d\d\.?\d{3}[ -]?\d{3}\b"),
    IdentifierKind.PHONE: re.compile(
        rf"{_COUNTRY}(?:{_AREA})?{_LINE}{_END}|\+?\(?\d(?:[ .()-]{{0,2}}\d){{7,12}}{_END}"
    ),
}
# Shapes that say what they are even when a digit is wrong, the longest first.
_SHAPES = (
    (
        IdentifierKind.CNS,
        r"\d{15}|[1-27-9]\d\d(?:[ .-]{1,3}\d{4}){3}|[1-27-9]\d{3}(?:[ .]\d{4}){2}[ .]\d{3}",
    ),
    (
        IdentifierKind.CPF,
        r"\d{3}\. ?\d{3}\. ?\d{3} ?[ ./-]? ?\d\d|\d{3}[ .]?\d{3}[ .]?\d{3} ?[-/] ?\d\d",
    ),
    (IdentifierKind.PHONE, rf"{_COUNTRY}{_AREA}(?:9[ .-]?\d|[2-9])\d{{3}}[ .-]{{0,3}}\d{{4}}"),
    (
        IdentifierKind.PHONE,
        rf"\+\d(?:[ .()-]{{0,2}}\d){{8,13}}|(?:{_AREA})9\d\d[ .-]\d{{3}}[ .-]\d{{3}}",
    ),
    (IdentifierKind.PHONE, r"(?:\(\d\d\) ?|\d\d )\d{4,5}-\d{4}|0800[ -]\d{3}[ -]\d{4}"),
    (IdentifierKind.CPF, r"\d{11}"),
    (IdentifierKind.RG, rf"\d{{1,2}}\.\d{{3}}\.\d{{3}}-[\dx]{_ISSUER}?|\d[\d.-]{{5,12}}{_ISSUER}"),
    (IdentifierKind.PHONE, r"9[ .]?\d{4}[ .-]?\d{4}|9\d{4} - \d{4}|[2-9]\d{3}[.-]?\d{4}"),
    # A year and a serial, or a check letter: no result is written so.
    (IdentifierKind.RECORD, r"20\d\d[/-]\d{6,8}|\d{2,3}\.?\d{3}-x\b"),
    (
        IdentifierKind.RECORD,
        r"\d{9,}|(?!(?:19|20)\d\d )[\d.]{4,7} (?:crm|coren)[-/][a-z]{2}\b(?![ :]*\d)",
    ),
)
_SHAPE = re.compile("(?:" + "|".join(f"({shape})" for _, shape in _SHAPES) + r")(?![.,]?\d)")
_CHECKED = re.compile(rf"\d(?:{_GAP}\d){{10}}(?:(?:{_GAP}\d){{4}})?(?!{_GAP}\d{{3}}|\d)")
_PLAIN_GROUPS = re.compile(r"\d{3}[ ./-]\d{3}[ ./-]\d{3}[ ./-]\d\d(?!\d)")
_CANDIDATE = re.compile(r"[+(\d](?<![\d+].)(?:[ .,/_()x-]{0,3}\d){3,}")
# Most numbers in a case are pressures, dates and decimals, which need no closer look.
_EVERYDAY = re.compile(r"\(?(?:\d{2,3} ?[x/] ?\d{2,3}(?:/\d{2,4})?|\d{1,3},\d{1,3})")
_GROUP = re.compile(r"[+(]?(?<!\d)(?<!\d[.,])\d+")
_DATE = re.compile(r"(?:\d\d?([./-])\d\d?\1(?:\d\d){1,2}|(?:\d\d?/)?(?:19|20)\d\d)(?![./-]?\d)")
_MEASURE = re.compile(
    r"(?:19|20)\d\d.?(?:19|20)\d\d|\d+00\D*\d+00|\d+000|[0-3]\d[01]\d(?:19|20)\d\d|\d{2,3}/\d{2,3}"
)
_COUNT = re.compile(r"\d{1,3}(?:\.?\d00)+|\d{1,4}[/-]\d{1,4}")
_UNIT_NEXT = re.compile(rf" ?(?:{UNIT}|/(?:mm|ml|ul|dia))")
_NOT_DIGIT = re.compile(r"\D")

_EMAIL = re.compile(
    r"(?<![\w.+%-])(?:[\w.+%-]{1,64}(?: ?@ ?| arroba |\(at\)|\[at\])"
    r"(?:(?:gmail|hotmail|outlook|yahoo|icloud|bol|uol)(?:[ .,]{1,2}(?:ponto )?(?:com|br)\b){0,2}"
    r"(?![\w-]|\.\w)|[a-z][\w-]{0,62}(?:(?:\.| ponto )[\w-]{1,63}){1,5})"
    r"|[\w.+%-]{2,64}@[a-z][\w-]{2,62}|@[a-z][\w.]{2,30}\w)"
)
_EMAIL_LABEL = re.compile(
    rf"{_OPENING}(?:e-? ?mail|correio eletronico|contato|insta(?:gram)?){_LINK}\Z"
)


def _is_cpf(digits: str) -> bool:
    return len(digits) == 11 and all(
        sum(int(digit) * (size + 1 - i) for i, digit in enumerate(digits[:size])) * 10 % 11 % 10
        == int(digits[size])
        for size in (9, 10)
    )


def _is_cns(digits: str) -> bool:
    return (
        len(digits) == 15
        and digits[0] in "12789"
        and sum(int(digit) * (15 - i) for i, digit in enumerate(digits)) % 11 == 0
    )


def _by_label(folded: str, start: int) -> Identifier | None:
    label = None if _DATE.match(folded, start) else label_before(_LABEL, folded, start)
    if not label:
        return None
    kind = next(kind for kind in _LABELS if label[kind.name])
    value = _LABELLED[kind].match(folded, start)
    if not value:
        return None
    # "registro", "SUS" and "contato" are everyday words too: "registro 150/90".
    if kind is not IdentifierKind.CPF and len(value[0]) < 9 and _is_measure(value):
        return None
    if label["weak"] and (len(_NOT_DIGIT.sub("", value[0])) < 5 or _COUNT.fullmatch(value[0])):
        return None
    if label["prefix"] and label["prefix"] != "(":
        start = label.start("prefix")
    end = value.end()
    if folded[start] == "(" and ")" not in value[0] and folded[end : end + 1] == ")":
        end += 1
    return Identifier(kind, label.start(), start, end)


def _by_number_sign(folded: str, start: int) -> Identifier | None:
    code = _LABELLED[IdentifierKind.RECORD].match(folded, start)
    if not code or len(_NOT_DIGIT.sub("", code[0])) < 5 or _DATE.match(folded, start):
        return None
    sign = label_before(_NUMBERED, folded, start)
    if not sign or sign["norm"] or _is_measure(code) or _COUNT.fullmatch(code[0]):
        return None
    return Identifier(IdentifierKind.RECORD, sign.start("sign"), start, code.end())


def _is_measure(number: re.Match[str]) -> bool:
    return bool(_MEASURE.fullmatch(number[0]) or _UNIT_NEXT.match(number.string, number.end()))


def _by_check_digits(folded: str, start: int, opens_run: bool) -> Identifier | None:
    """Odd groupings count only from a run's first digit: inside a list, some would pass by luck."""
    number = _PLAIN_GROUPS.match(folded, start) or (opens_run and _CHECKED.match(folded, start))
    if not number or _DATE.match(folded, start) or ", " in number[0]:
        return None
    digits = _NOT_DIGIT.sub("", number[0])
    kind = (
        IdentifierKind.CPF if _is_cpf(digits) else IdentifierKind.CNS if _is_cns(digits) else None
    )
    return Identifier(kind, start, start, number.end()) if kind else None


def _by_shape(folded: str, start: int) -> Identifier | None:
    number = _SHAPE.match(folded, start)
    if not number or not number.lastindex:
        return None
    kind = _SHAPES[number.lastindex - 1][0]
    if kind is IdentifierKind.RECORD and (
        checked := _by_check_digits(folded, start, opens_run=True)
    ):
        return checked
    if number[0].isdigit() and _is_cpf(number[0]):
        kind = IdentifierKind.CPF
    elif (
        kind is IdentifierKind.PHONE
        and len(_NOT_DIGIT.sub("", number[0])) < 9
        and _is_measure(number)
    ):
        return None
    return Identifier(kind, start, start, number.end())


def find_numbers(folded: str) -> Iterator[Identifier]:
    done = 0
    for run in _CANDIDATE.finditer(folded):
        if _EVERYDAY.fullmatch(run[0]):
            continue
        for index, group in enumerate(_GROUP.finditer(folded, run.start(), run.end())):
            start = group.start()
            if start < done:
                continue
            opens = index == 0 or folded[start - 2 : start] in (", ", ". ")
            identifier = (
                (_by_label(folded, start) if index < 2 else None)
                or _by_shape(folded, start)
                or (_by_shape(folded, start + 1) if folded[start] == "(" else None)
                or _by_check_digits(folded, start, opens)
                or (_by_number_sign(folded, start) if index == 0 else None)
            )
            if identifier:
                done = identifier.end
                yield identifier


def find_emails(folded: str) -> Iterator[Identifier]:
    if not any(sign in folded for sign in ("@", " arroba ", "(at)", "[at]")):
        return
    for email in _EMAIL.finditer(folded):
        label = label_before(_EMAIL_LABEL, folded, email.start())
        yield Identifier(IdentifierKind.EMAIL, (label or email).start(), *email.span())
