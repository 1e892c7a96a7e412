# Hormones, metabolism and blood tests. docs/safety.md gives the format.

ketoacidosis:
  label: Cetoacidose ou estado hiperosmolar
  when:
    - suspected crise hiperglicêmica within 3 dias or (suspected crise hiperglicêmica and em curso
      and (hiperglicêmico or nothing says crise hiperglicêmica ever))
    - hiperglicêmico and em curso and (vômito or consciência alterada or desidratação or cetótico
      or taquipneico or hipotenso)
    - glicemia >= 300 and em curso and (dor abdominal or mau estado geral or dispneia within 3 dias)
    - glicemia >= 400 and em curso and (não responde or (nothing says bom estado geral and (náusea
      or fraqueza within 3 dias or taquicárdico or febril or tonto agora or pressão limítrofe)))
    - glicemia without exame de urina >= 600 or glicemia acima do limite do aparelho
      or cetonemia >= 3 or (glicemia >= 500 and piora and nothing says bom estado geral)
    - (diabético or polidipsia ongoing or poliúria ongoing) and (respiração ou hálito de acidose
      or (cetótico and (enjoo ou vômito or dor abdominal or consciência alterada)))
    - risco de cetose and enjoo ou vômito and em curso and (dor abdominal or consciência alterada
      or desidratação or falta de ar or taquipneico or mau estado geral)
    - (polidipsia ongoing or poliúria ongoing) and ((glicemia >= 200 and idade < 18
      and nothing says insulina ever) or (glicemia >= 250 and gestante) or (vômito and (desidratação
      or sonolência)))
    - bicarbonato < 15 or (pH without (exame de urina or urocultura) < 7,3 and (breve
      or bicarbonato < 20))
hypoglycaemia:
  label: Hipoglicemia grave
  when:
    - hipoglicêmico and em curso and (consciência alterada or convulsão or agitação
      or síncope within 3 dias or não responde or sinal focal or incapacidade de beber
      or agressividade)
    - glicemia < 54 and em curso and nothing says assintomático and (glicemia within 3 dias < 50
      or sudorese or tonto agora or fraqueza within 3 dias)
    - glicemia <= 40 and nothing says (assintomático or hipoglicemia ongoing)
    - hipoglicêmico and agudo and (recorrência or (sulfonilureia current and (nefropata
      or persistente)))
    - risco de hipoglicemia and (consciência alterada or convulsão within 3 dias) and (sudorese
      or agudo) and nothing says glicemia >= 100
    - glicemia abaixo do limite do aparelho
thyroid_storm:
  label: Crise tireotóxica
  when:
    - hipertireóideo and (febril or frequência cardíaca >= 130) and (agitação
      or consciência alterada or icterícia or (febril and frequência cardíaca >= 120)
      or (frequência cardíaca >= 130 and (vômito or diarreia or congestão or falta de ar)))
    - hipertireóideo and agudo and 3 of (frequência cardíaca >= 120, agitação, consciência alterada,
      vômito, diarreia, icterícia, congestão, fibrilação atrial)
agranulocytosis:
  label: Neutropenia febril ou agranulocitose
  when:
    - imunossuprimido and febril and nothing says (assintomático and nothing says temperatura >= 37,8)
    - antitireoidiano current and (dor de garganta or lesão de mucosa within 2 semanas or icterícia)
    - neutrófilos from 101 to 499 or ((neutrófilos from 101 to 999 or leucócitos from 100 to 1999)
      and febril)
    - imunossuprimido and (lesão de mucosa within 2 semanas or dor de garganta) and (sangramento
      or púrpura)
myxoedema:
  label: Coma mixedematoso
  when:
    - hipotireóideo and (consciência alterada or hipotérmico) and em curso
      and 2 of (consciência alterada, hipotérmico, frequência cardíaca < 50, hipotenso, hipoxêmico,
      frequência respiratória <= 10, sódio < 128, (temperatura < 35 or rebaixamento da consciência))
adrenal_crisis:
  label: Crise adrenal
  when:
    - sem reserva adrenal and em curso and (vômito or incapacidade de beber
      or diarreia within 3 dias or hipotenso or síncope within 3 dias or consciência alterada
      or ((pressão limítrofe or febril or glicemia < 60) and (fraqueza or náusea or dor abdominal
      or tonto or sódio < 132)))
    - past corticoide sistêmico and pressão limítrofe and em curso and (enjoo ou vômito or fraqueza
      or dor abdominal or consciência alterada)
    - sódio < 132 and potássio >= 5,5 and (pressão limítrofe or vômito or desidratação)
apoplexy:
  label: Apoplexia hipofisária
  when:
    - (doença da hipófise current or hiperprolactinemia current  or cabergolina current)
      and (cefaleia with súbito or cefaleia within 3 dias with intenso
      or perda de visão within 2 semanas or diplopia within 2 semanas
      or paralisia ocular within 2 semanas or (cefaleia within 2 semanas and (vômito or visão turva
      or sonolência or pressão limítrofe)))
endocrine:
  label: Emergência endócrina
  when:
    - suspected crise endócrina and em curso
calcium:
  label: Distúrbio grave do cálcio
  when:
    # Lower values are usually ionised calcium.
    - cálcio >= 14 or (cálcio from 6 to 6,99 and nothing says assintomático)
    - cálcio >= 12 and (consciência alterada or vômito or desidratação)
    - cálcio >= 13 and (náusea or fraqueza or polidipsia or dor abdominal or oligúria)
    - cálcio < 7,6 and (parestesia or câimbra or convulsão or confusão mental
      or intervalo QTc >= 480)
    - tetania and em curso and (cálcio < 8,5 or risco de hipocalcemia or parestesia perioral
      or convulsão or estridor)
    - risco de hipocalcemia and nothing says cálcio >= 8,5 and (parestesia perioral within 2 semanas
      or ((parestesia or câimbra) and (tireoidectomia within 2 semanas or agudo)))
electrolytes:
  label: Alteração laboratorial crítica
  when:
    - (potássio >= 6,5 and nothing says amostra hemolisada) or potássio <= 2,5 or sódio <= 120
      or sódio >= 155 or hemoglobina from 2 to 5,99 or plaquetas < 20000 or INR >= 9 or litemia >= 2
    - potássio >= 6 and nothing says amostra hemolisada and (fraqueza or fraqueza nas pernas
      or onda T apiculada or palpitação or bradicárdico or oligúria or (nefropata and em curso
      and nothing says assintomático))
    - potássio < 3 and (palpitação or fraqueza nas pernas or fraqueza within 2 semanas or síncope
      or intervalo QTc >= 480 or digoxina current)
    - (sódio < 130 or sódio >= 150) and (consciência alterada or convulsão or vômito)
    - sódio < 125 and (náusea or cefaleia or marcha instável or tonto or fraqueza or trauma)
    - hemoglobina < 7 and (dispneia or dor torácica or síncope or taquicárdico or sangramento
      or tonto or ((palidez or fadiga or palpitação or cardiopata or gestante)
      and nothing says (bom estado geral or estável)))
    - (plaquetas < 50000 or INR >= 5) and (sangramento or púrpura)
    - púrpura within 2 semanas and sangramento within 2 semanas
    - diálise perdida and (dispneia or fraqueza or consciência alterada or vômito or palpitação)
    - creatinina >= 4 and em curso and (oligúria or retenção urinária or vômito
      or consciência alterada or congestão or pericardite ou miocardite or potássio >= 6)
    - leucócitos without (exame de urina or urocultura) >= 100000 and nothing says parece bem
    - suspected emergência hematológica and (sem passado or recente or leucócitos > 0)
    - urina escura como café within 2 semanas and (dor with intenso or oligúria or fraqueza)
    - doença falciforme current and (dor within 3 dias with intenso or falta de ar recente
      or dor torácica within 2 semanas or palidez within 3 dias or dor abdominal within 3 dias)
