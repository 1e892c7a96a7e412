# Words that tell of a name, in the notation of docs/language.md. Lower case, no accents.

# Lists of words, besides those of webapp/language/data/cues/classes.yaml.
classes:
  companion: vo mulher noivo noiva parceiro parceira conjuge genro nora sogro sogra cunhado cunhada
    enteado enteada padrasto madrasta madrinha padrinho cuidador cuidadora acompanhante responsavel
    amigo amiga patroa patrao tutor tutora familiar informante
  patient: paciente pcte pct pac pcta pte pt usuario usuaria cliente
  staff: medico medica enfermeiro enfermeira acs agente tecnico tecnica tec colega residente staff
    preceptor preceptora preceptoria chefe dentista nutricionista nutri psicologo psicologa farmaceutico
    farmaceutica biomedico biomedica bioquimico bioquimica assistente fisioterapeuta pediatra
    psiquiatra geriatra ortopedista plantonista solicitante requisitante executante examinador
    profissional interno interna int academico academica ac
    estagiario estagiaria aluno aluna mfc cardiologista cardio
    endocrinologista endocrino dermatologista neurologista nefrologista ginecologista radiologista
    oftalmologista urologista reumatologista patologista cirurgiao obstetra
  council: crm cremesp cremerj cremers cremeb cremego cremepe cremec rqe coren cro crf crbm crbio crn
    crp crefito crfa cress
  aside: ", ( - –"
  sex: f m fem masc feminino feminina masculino mulher homem

# What stands before a name. Where two overlap, the longer wins.
before:
  nickname: vulgo, apelido, alcunha, conhecido|conhecida como|por, apelidado|apelidada de
  label: nome completo|social|civil? dele|dela?, nome do|da $patient, de nome, sobrenome, iniciais,
    que? se? chama, chamado|chamada
  others_label: nome do|da $relative|$companion|$staff, filiacao, ass, assinatura, att,
    resp|responsavel .? tecnico|tecnica|tec .? :,
    atenciosamente, assinado|liberado|conferido|laudado|digitado eletronicamente|digitalmente? por
  heading: "$patient :, id|identificacao :"
  female: sra, srª, srta, dona
  male: sr
  title: sr ( a )
  # As often something else: "seu quadro", "senhora costureira", "ombro D. Irradia".
  maybe_female: senhora, d .
  maybe_male: senhor, seu
  doctor: dr, dra, drª, drs, doutor, doutora, dr ( a ), enf, enfa, enfª, prof, profa, profª
  patient: $patient, id, identificacao, crianca, menino, menina, bebe, rn, lactente, adolescente,
    menor, gestante, idoso, idosa, puerpera, encaminho, encaminhar, trata de,
    atendi|atendo|avaliei|vi|recebo hoje|ontem?
  other: $relative|$companion|$staff dele|dela?, $relative|$companion do|da $patient, sou, aqui e,
    rn|filho|filha de, responsavel tecnico|tecnica
  trainee: r1|r2|r3|r4|r5|mr|mr1|mr2|mr3|acad|ddo|dda|doutorando|doutoranda
  met: acompanhado|acompanhada por|de|pelo|pela, trazido|trazida|atendido|atendida por|pelo|pela,
    conversei|converso|conversado|falei|falo|falar|discuti|discuto|discutido|combinei|combinado com
  # The name of a thing follows.
  eponym: doenca|dc|sindrome|sd|sind|sinal|sinais|manobra|teste|prova|escala|escore|score|indice .?
    de, criterio|criterios|classificacao|formula|metodo|protocolo|triade|fenomeno|reacao|regra de,
    tumor|cisto|ulcera|fratura|linfoma|sarcoma|paralisia|tireoidite|nevo|lampada|tecnica|tendao de,
    anomalia|distrofia|ataxia|eritema|dermatite|liquen|pitiriase|pomo|corpo|corpos|celula|celulas de,
    corpusculo|corpusculos|proteina|fascia|canal|triangulo|nodulo|nodulos|manchas|facies|lei de,
    questionario|inventario|tabela|curva|posicao|sonda|bota|cirurgia|cx|operacao|dreno|cateter de,
    espaco|saco|poligono|ligamento|arteria|veia|ducto|glandula|ponto|linha|angulo|reflexo|cha de,
    d . de, escala|escore|score|classificacao|protocolo|metodo|tecnica|equipamento|aparelho :?,
    sd|sindrome|sinal|teste|manobra|protese|valva|stent|sonda|cateter|meia|sensor|caneta|fralda
  place: hospital|hosp regional|municipal|estadual|universitario? de|do|da?, ubs|upa|usf de|do|da?,
    hu, esf, psf, caps, clinica, clinica da familia, morou|mora|morava|reside|nasceu em,
    maternidade, instituto, laboratorio, lab, escola, posto, unidade, equipe,
    rede, sao, santa, santo, pronto, lei, vila, jardim,
    natural|procedente|proveniente|veio|cidade|municipio|interior de|do|da
  drug: usa|usando|usava|usou|toma|tomando|tomava|tomou|muc :?, uso de|do? :?, aco, anticoncepcional,
    pilula, diu, marca, iniciado, iniciada, iniciou, inicio, prescrito, prescrita, prescrevi,
    prescrevo, suspenso, suspensa, suspendo, associo, troco|trocou|trocado para|por,
    alergia|alergico|alergica|intolerancia|intolerante a|ao|de,
    remedio|medicamento|medicacao|pomada|exame|doenca chamado|chamada, nome comercial|generico
  # In an examination, "SRA" is "sem ruídos adventícios".
  nothing: mv|mvu|mvua|mvf|mvbd|murmurio|ar|ap|pulm|pulmoes|pulmonar ... sra, +|/ sra, ao|o|um chamado,
    vitamina|vit|ombro|joelho|olho|pe|mao|mama|rim|lado|a|hepatite d .

# What stands after one.
after:
  role: <pause>? $council, <pause>? r1|r2|r3|r4|r5, <pause> $staff <end>|de|do|da|(|-,
    $aside que? e? o|a|sua|seu|nosso|nossa? $relative|$companion|$staff $aside|<end>|)|do|da|dele|dela
  label: e o|seu apelido|nome, e como e? chamado|chamada|conhecido|conhecida
  field: <pause>? cpf|cns|dn|rg|dt|nasc|nascimento|nascido|nascida|prontuario|idade|sexo,
    <pause> $sex <pause>
  result: positivo|positiva|negativo|negativa|neg|pos|reagente|ausente|presente|modificado, nao
    reagente, +, - <pause>, ( +|- ), i|ii|iii|iv|iia|iib|iiia|iiib, grau|tipo|classe <n>|i|ii|iii|iv
  duration: <pause>? <n> anos|ano|a|meses de uso|evolucao|doenca

# Words that say nothing once the identifiers after them are gone. There must be an `opening` one.
stranded:
  opening: prontuario recado recados contato contatos dados ligar falar avisar
  field: mae pai responsavel acompanhante informante solicitante requisitante medico profissional
  linking: com para pra de da do dele dela a e o sua seu paciente tecnico tecnica
