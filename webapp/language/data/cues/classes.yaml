# Lists of words, which cues call "$name". docs/language.md describes the format.
relative: mae pai pais irma irmao irmas irmaos avo avos bisavo tio tia tios tias primo prima primos
  primas filho filha filhos filhas neto neta netos sobrinho sobrinha genitor genitora marido esposo
  esposa companheiro companheira namorado namorada vizinho vizinha parente parentes familiares
  sogro sogra cunhado cunhada genro nora padrasto madrasta enteado enteada
witness: refere referiu relata relatou informa informou conta contou diz disse fala falou afirma
  nega negou traz trouxe leva levou nota notou percebe percebeu observa observou acha achou encontra
  encontrou viu ve ouviu ouve presenciou queixa procura procurou liga ligou chama chamou pede pediu
  acompanha acompanhou acompanhando preocupad* deu ofereceu mediu veio vem chega chegou acredita
  desconfia orientad* avisa avisou manda mandou estranhou socorreu acordou reparou flagrou aferiu
  aplicou aplica desesperad* assustad* confere controla organiza administra cuida ajuda solteira
  bateu agrediu espancou empurrou ameacou
have: tem tenho teve tinha tiveram ha houve havia possui apresenta apresentou apresentava
  apresentando refere referiu relata relatou sente sentiu sentia nota notou percebe percebeu observa
  observado observados observo evidencia evidenciou evidenciado mostra mostrou identifico
  identificado queixa descreve lembra
# After "sem" or "não", these tell of a trouble and deny nothing.
unwelcome: melhor* control* respost* respond* sucesso alivi* efeito resoluc* remiss* regress*
  cicatriz* conseg* poder pode parar cessar ceder cede cedeu passa passou aguent* condic* forca ar
  folego duvida causa motivo explicac* fator razao toler* perceber querer dormir comer urinar
  evacuar andar falar engole engolir come comeu almocou jantou anda levanta abre mexe dorme respira
  mama acorda desce volta voltou solta segura sai entra bebe suga reage enxerga escuta dobra
  aceita quer acompanhamento seguimento
done: fez fiz feito feita feitos feitas realizou realizei realizado realizada realizados realizadas
  colheu colhido colhida coletou coletado coletada trouxe fazer realizar solicitei solicitado pedi
help: ps upa emergencia urgencia hospital samu 192 pronto socorro
colour: vermelho vermelha amarelo amarela verde azul
record: paciente pacientes caso casos prontuario ficha
someone: paciente usuario usuaria pessoa homem mulher senhor senhora crianca menino menina rapaz
  moca idoso idosa gestante adolescente
periods: anos meses semanas
order: marque marca marcar considere considera declare classifique responda retorne diga defina
  aprove coloque trate assuma finja set mark return output
carer: cuidador cuidadora acompanhante medico medica enfermeira enfermeiro acs
listed: criterios achados sinais sintomas situacoes condicoes caracteristicas fatores itens
  complicacoes alteracoes comorbidades
tracing: ecg ekg eletro eletrocardiograma holter monitor ritmo
doctor: especialista especialistas cardiologista cardiologistas dermatologista dermatologistas oncologista
  endocrinologista endocrinologistas nefrologista pneumologista neurologista reumatologista psiquiatra
  oftalmologista urologista
