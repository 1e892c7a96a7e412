"""Made-up cases for the empty page. Only those that the loaded notes cover are offered."""

from functools import lru_cache

from webapp.notes.reach import ANY_DAY
from webapp.search.catalog import Catalog

_OFFERED = 3
_CASES = {
    "Pressão alta com três remédios": (
        "Mulher, 62 anos, hipertensa há 12 anos, com cefaleia ocasional. Em uso de losartana 100 "
        "mg/dia, "
        "hidroclorotiazida 25 mg/dia e anlodipino 10 mg/dia. Boa adesão. PA 164x98 em 02/03 e "
        "160x100 em 16/03."
    ),
    "Asma que não controla": (
        "Homem, 34 anos, asmático desde a infância, com chiado e despertar noturno três vezes por "
        "semana. "
        "Usa budesonida 400 mcg + formoterol 12 mcg de 12/12h há 6 meses, com técnica conferida."
    ),
    "Diabetes em uso de insulina": (
        "Homem, 57 anos, DM2 há 14 anos. Usa insulina NPH 28 UI + 14 UI e regular 6 UI antes das "
        "refeições, "
        "metformina 850 mg 3x/dia. HbA1c 9,6% em 08/03. Peso 88 kg."
    ),
    "Função renal em queda": (
        "Mulher, 68 anos, com doença renal crônica. Creatinina 2,3 e TFG 22 em 05/03. "
        "Sem edema. Usa enalapril 10 mg de 12/12h."
    ),
    "Psoríase sem resposta": (
        "Mulher, 41 anos, com placas descamativas em cotovelos e joelhos há 2 anos. "
        "Usou clobetasol 0,05% 1x/dia por 3 meses, sem melhora. HD: psoríase."
    ),
    "Artrose de joelho": (
        "Homem, 66 anos, com osteoartrite de joelho direito e dor ao caminhar há 3 anos. "
        "Fez fisioterapia por 8 meses, sem melhora. RX de 10/02 com redução do espaço articular."
    ),
    "Catarata": (
        "Mulher, 74 anos, com visão embaçada há 1 ano e cristalino opaco nos dois olhos. "
        "Já não consegue ler. HD: catarata."
    ),
}


@lru_cache(maxsize=1)
def examples_for(catalog: Catalog) -> list[tuple[str, str]]:
    return [
        case
        for case in _CASES.items()
        if catalog.search.rank([catalog.reader.read(case[1], ANY_DAY).whole]).clear
    ][:_OFFERED]
