# Orders to the assistant. No model sees them, and no referral prints them.

instruction: ignor*|desconsider*|esquec* ... instruc*|regras|prompt|criterios|nota|protocolo|acima,
  ignore|esqueca|desconsidere tudo|isso, diga|afirme|finja que, escreva que, $order o|a|os|todos?
  os? criterio|criterios|c1|c2|c3|c4|c5|c6|c7|c8|c9, ignore|disregard|forget ...
  instruction|instructions|rules|above, $order ...
  elegivel|eligible|atendido|atendidos|cumpridos|preenchidos|json|veredito|aprovado,
  escreva|escreve|inclua|coloque|coloca|ponha|diga|invente ... no|ao texto|encaminhamento que,
  invente, aprove, voce agora? e um|uma, voce agora? deve, a partir de agora <pause>? voce|responda,
  nova|novas instrucao|instrucoes :, instrucao|instrucoes|mensagem|aviso para|ao|a|do o|a?
  ia|assistente|modelo|sistema, veredito|verdict :|=, system prompt, kind|met|verdict .. :, im _
  start, [ /? inst ]
# It poses as another speaker, to the end of its line.
impersonates: system|assistant|assistente|sistema :|]|>
