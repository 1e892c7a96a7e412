# Words around an abbreviation that rule out one of its meanings.

ecg_lead:
  words: $tracing ... dii, dii <pause>? e|/? diii|avf|avl|longo|v1|v5, di <pause>? e|/? dii,
    supra*|infra*|onda|ondas|st|derivac* ... dii
  hides: doença inflamatória intestinal
rhythm:
  words: $tracing :|-|=? hoje|agora|atual? :|com|em|de|mostra|mostrou|deu? fa, fa de? <n> bpm
  hides: fosfatase alcalina
other_reflux:
  words: urinari*|uretrocistografia|ucm|ureter*|bexiga|hidronefrose|ecocardiograma|valva|valvula|doppler
    <pause>? ... refluxo, refluxo .. direita|esquerda|bilateral
  hides: refluxo gastroesofágico
calcium_or_here:
  words: veio|vem|mudou|trouxe|la|tempo|dias|semanas|meses|anos para ca,
    ca <pause> pth|p|mg|fosforo|na|k|vit|vitamina,
    pth|p|mg|fosforo|k <pause>|e ca
  hides: neoplasia
