"""Words around an identifier that several rules read. Patterns match folded text."""

import re

KIN = (
    r"mae|pai|filh[oa]s?|irmaos?|irmas?|avo|vo|bisavo|ti[oa]|prim[oa]|net[oa]s?|sobrinh[oa]"
    r"|espos[oa]|marido|mulher|companheir[oa]|namorad[oa]|noiv[oa]|parceir[oa]|conjuge|genro|nora"
    r"|sogr[oa]|cunhad[oa]|entead[oa]|padrasto|madrasta|madrinha|padrinho|genitora?|cuidadora?"
    r"|acompanhante|responsavel|vizinh[oa]|amig[oa]|patroa|patrao|tutora?|familiar"
)
PATIENT = r"paciente|pcte?|pac|pcta|pte?|usuari[oa]|cliente"
# Whose it is, as part of a label: "CPF dela", "telefone da filha".
OWNER = rf"(?:del[ae]|d[oa] (?:{PATIENT}|{KIN}))"
NUMBER_SIGN = r"(?:numero|num|nro|nr|n ?[º°]|no|n)\b\.?"
UNIT = (
    r"(?:mg|mcg|ug|g|kg|ml|l|dl|ui|u|mm|mm3|cm|m|km|mmhg|bpm|kcal|cp|cps|comprimidos?|gotas|copias"
    r"|celulas|metros|passos|x|vezes|h|horas?|min|minutos?|dias?|semanas?|mes|meses|anos?)\b"
)
AGE = r"\d{1,3} ?(?:anos?|a|meses|m)\b"


def label_before(label: re.Pattern[str], folded: str, position: int) -> re.Match[str] | None:
    """Match a pattern that ends in `\\Z` against the few words before `position`."""
    return label.search(folded, max(0, position - 45), position)
