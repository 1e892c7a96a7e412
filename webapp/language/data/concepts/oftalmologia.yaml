area: oftalmologia
background: olho

condition:
  doença ocular: problema de vista, problema na visão
  erro de refração: ametropia, distúrbio de refração, vício de refração
  catarata: opacidade do cristalino, opacificação do cristalino, pupila esbranquiçada
  glaucoma: glaucomatoso
  doença da retina: retinopatia
  retinopatia diabética: RDNP, retinopatia diabética não proliferativa, RD não proliferativa,
    retinopatia não proliferativa -> doença da retina
  degeneração macular: DMRI, degeneração macular relacionada à idade,
    maculopatia -> doença da retina
  descolamento de retina: -> doença da retina
  estrabismo: olho torto, vesgo, desvio ocular, esotropia, exotropia, estrábico, olho desviado,
    desvio do olho, olho virado, vesguice
  doença das pálpebras: lesão palpebral
  calázio: -> doença das pálpebras
  doença das vias lacrimais: obstrução lacrimal
  doença da órbita:
  pterígio: carne no olho, carne crescida -> doença da superfície ocular
  doença da superfície ocular:
  conjuntivite: conjuntivite alérgica, tracoma -> olho vermelho, doença da superfície ocular
  olho seco: xeroftalmia -> doença da superfície ocular
  uveíte: iridociclite, coriorretinite, retinocoroidite -> olho vermelho
  neuropatia óptica: atrofia óptica
  trauma ocular: corpo estranho no olho, queimadura ocular, perfuração ocular, hifema
  leucocoria: -> catarata
  hipertensão ocular: pressão intraocular elevada, PIO elevada -> glaucoma
  ambliopia: olho preguiçoso -> estrabismo
  esclerite: -> uveíte
  episclerite: -> olho vermelho
  hemorragia vítrea: -> doença da retina
  descolamento do vítreo: -> doença da retina
  retinoblastoma: -> leucocoria
  opacidade de cápsula: opacidade de cápsula posterior -> catarata
  miopia: míope
  hipermetropia:
  astigmatismo:
  presbiopia: vista cansada
  anisometropia:
  retinopatia hipertensiva:
  edema macular: edema de mácula -> retinopatia diabética
  retinose pigmentar:
  oclusão venosa da retina: OVCR
  retinopatia proliferativa: RDP, retinopatia diabética proliferativa
  glaucoma agudo: glaucoma de ângulo fechado
  hordéolo: terçol -> calázio
  ptose palpebral: ptose, pálpebra caída
  ectrópio:
  entrópio:
  triquíase:
  dermatocálase:
  lagoftalmo:
  blefarite:
  pinguécula: -> pterígio
  ceratite:
  ceratocone:
  úlcera de córnea:
  leucoma:
  dacriocistite:
  celulite orbitária:
  neurite óptica:
  toxoplasmose ocular:
  simbléfaro: -> doença das pálpebras
  canaliculite: -> doença das vias lacrimais
  ceratopatia bolhosa: -> doença ocular
  buraco macular: -> doença da retina
  oclusão venosa da retina: oclusão de veia central da retina, OVCR -> doença da retina

finding:
  baixa acuidade visual: baixa visão, baixa visual, diminuição da acuidade visual, redução da
    acuidade visual, não enxerga, enxerga mal, dificuldade para enxergar, dificuldade visual, piora
    da visão, visão subnormal -> erro de refração, catarata, doença da retina, glaucoma
  olho vermelho: hiperemia ocular, hiperemia conjuntival, vermelhidão no olho -> doença da
    superfície ocular
  dor ocular: dor no olho -> glaucoma, uveíte
  ofuscamento: glare, névoa -> catarata
  diplopia: visão dupla -> estrabismo
  olho: visão, VISTA, ocular -> doença ocular
  pálpebra: palpebral, cílios, plástica ocular, oculoplástica -> doença das pálpebras
  óculos: ÓCULOS, lentes corretivas, refração, refracional -> erro de refração
  dificuldade para ler: -> erro de refração
  astenopia: -> erro de refração
  visão de perto ou de longe: enxergar de perto, enxergar de longe -> erro de refração
  cristalino: -> catarata
  pseudofácico: pseudofacia -> catarata
  escavação aumentada: -> glaucoma
  ângulo fechado: -> glaucoma
  visão tubular: -> glaucoma
  pressão no olho: -> glaucoma
  retina: retiniano -> doença da retina
  sinais de retinopatia: microaneurismas, exsudatos duros -> retinopatia diabética
  drusas: -> degeneração macular
  metamorfopsia: linhas tortas, Amsler -> degeneração macular
  escotoma central: -> degeneração macular
  moscas volantes: -> descolamento de retina
  fotopsia: flashes de luz, clarões -> descolamento de retina
  cortina na visão: cortina preta, cortina escura -> descolamento de retina
  vias lacrimais: lacrimal, saco lacrimal -> doença das vias lacrimais
  lacrimejamento: epífora, olho lacrimeja, lacrimejando, lágrima escorrendo, olho escorrendo, olho
    chorando -> doença das vias lacrimais
  órbita: orbitário -> doença da órbita
  córnea: corneano -> doença da superfície ocular
  conjuntiva: conjuntival -> doença da superfície ocular
  secreção ocular: remela -> conjuntivite
  ardência ocular: areia nos olhos, ardência nos olhos -> olho seco
  papiledema: edema de papila -> neuropatia óptica
  nervo óptico: -> neuropatia óptica
  visão turva: visão embaçada, vista embaçada, visão borrada, visão nublada, embaçamento visual,
    turvação visual
  perda de visão: perda visual, amaurose
  cegueira: CEGO, CEGA
  halos: -> glaucoma, uveíte
  hiposfagma: hemorragia subconjuntival

drug:
  colírio hipotensor: colírio para glaucoma, antiglaucomatoso -> glaucoma
  colírio: -> doença ocular
  lágrima artificial: lubrificante ocular, colírio lubrificante, carmelose, hipromelose, lacrifilm,
    systane -> olho seco
  acetazolamida: diamox -> glaucoma
  timolol: timoptol, cosopt, combigan
  latanoprosta: xalatan
  travoprosta: travatan
  bimatoprosta: lumigan
  brimonidina: alphagan, combigan
  dorzolamida: cosopt

exam:
  acuidade visual: Snellen, AVCC, AVSC -> doença ocular
  fundo de olho: fundoscopia, retinografia, mapeamento de retina, oftalmoscopia, rastreamento de
    retinopatia -> doença da retina, retinopatia diabética
  pressão intraocular: PIO, tonometria, pressão ocular -> glaucoma
  relação escavação-disco: ESCAVAÇÃO, escavação do disco, escavação papilar -> glaucoma
  pinhole: buraco estenopeico -> erro de refração
  teste de Hirschberg: Hirschberg -> estrabismo
  teste do olhinho: reflexo vermelho -> leucocoria
  tomografia de coerência óptica: OCT -> doença da retina, retinopatia diabética
  campimetria: campo visual -> glaucoma
  gonioscopia: -> glaucoma
  classificação de Keith-Wagener: Keith-Wagener, Keith-Wagener-Barker, Keith-Wagner, KWB
    -> retinopatia hipertensiva
  biomicroscopia: lâmpada de fenda -> doença ocular
  paquimetria: -> glaucoma

procedure:
  facectomia: cirurgia de catarata, facoemulsificação -> catarata
  capsulotomia: -> catarata
  fotocoagulação: panfotocoagulação -> retinopatia diabética
  trabeculectomia: -> glaucoma
  iridotomia: -> glaucoma
  vitrectomia: -> doença da retina

includes:
  colírio: colírio hipotensor, lágrima artificial
  colírio hipotensor: timolol, latanoprosta, travoprosta, bimatoprosta, brimonidina, dorzolamida
  doença ocular: erro de refração, catarata, glaucoma, hipertensão ocular, doença da retina,
    estrabismo, ambliopia, doença das pálpebras, doença das vias lacrimais, doença da órbita, doença
    da superfície ocular, uveíte, esclerite, episclerite, neuropatia óptica, trauma ocular,
    leucocoria, hemorragia vítrea, descolamento do vítreo, retinoblastoma, opacidade de cápsula
  neoplasia: retinoblastoma
  erro de refração: miopia, hipermetropia, astigmatismo, presbiopia, anisometropia
  doença da retina: retinopatia diabética, retinopatia hipertensiva, degeneração macular,
    descolamento de retina, edema macular, retinose pigmentar, oclusão venosa da retina
  retinopatia diabética: retinopatia proliferativa
  glaucoma: glaucoma agudo
  doença das pálpebras: calázio, hordéolo, ptose palpebral, ectrópio, entrópio, triquíase,
    dermatocálase, lagoftalmo, blefarite
  doença da superfície ocular: pterígio, pinguécula, conjuntivite, olho seco, ceratite, ceratocone,
    úlcera de córnea, leucoma
  doença das vias lacrimais: dacriocistite
  doença da órbita: celulite orbitária
  neuropatia óptica: neurite óptica
  uveíte: toxoplasmose ocular
  baixa acuidade visual: visão turva, perda de visão, cegueira
  exame de imagem: tomografia de coerência óptica
  cirurgia: facectomia, trabeculectomia, vitrectomia
  olho vermelho: hiposfagma

dose:
  acetazolamida: mg

unit:
  pressão intraocular: mmHg 2..90
  relação escavação-disco: 0.1..1
  erro de refração: dioptrias -30..30
  miopia: dioptrias -30..30
  hipermetropia: dioptrias -30..30
  astigmatismo: dioptrias -15..15
  classificação de Keith-Wagener: 1..4
  acuidade visual: 0..2

label:
  acuidade visual: av

cid:
  doença ocular: H57.9
  erro de refração: H52.7
  catarata: H26.9, H25.9
  glaucoma: H40.9
  hipertensão ocular: H40.0
  doença da retina: H35.9
  estrabismo: H50.9
  ambliopia: H53.0
  doença das pálpebras: H02.9
  doença das vias lacrimais: H04.9
  doença da órbita: H05.9
  doença da superfície ocular: H18.9
  uveíte: H20.9
  esclerite: H15.0
  episclerite: H15.1
  neuropatia óptica: H47.0
  trauma ocular: S05.9
  leucocoria: H44.5
  hemorragia vítrea: H43.1
  descolamento do vítreo: H43.8
  retinoblastoma: C69.2
  opacidade de cápsula: H26.4
  miopia: H52.1
  hipermetropia: H52.0
  astigmatismo: H52.2
  presbiopia: H52.4
  anisometropia: H52.3
  retinopatia diabética: H36.0
  retinopatia hipertensiva: H35.0
  degeneração macular: H35.3
  descolamento de retina: H33.2
  edema macular: H35.8
  retinose pigmentar: H35.5
  oclusão venosa da retina: H34.8
  retinopatia proliferativa: H36.0
  glaucoma agudo: H40.2
  calázio: H00.1
  hordéolo: H00.0
  ptose palpebral: H02.4
  ectrópio: H02.1
  entrópio: H02.0
  triquíase: H02.0
  dermatocálase: H02.3
  lagoftalmo: H02.2
  blefarite: H01.0
  pterígio: H11.0
  pinguécula: H11.1
  conjuntivite: H10.9
  olho seco: H04.1
  ceratite: H16.9
  ceratocone: H18.6
  úlcera de córnea: H16.0
  leucoma: H17.8
  dacriocistite: H04.3
  celulite orbitária: H05.0
  neurite óptica: H46
  toxoplasmose ocular: B58.0

measure:
  pressão intraocular 22..80: hipertensão ocular

picture:
  catarata: visão embaçada nublada névoa progressiva indolor faróis dirigir noite ofuscamento cores
    desbotadas pupila esbranquiçada opaco reflexo vermelho lente
  glaucoma: olho pressão campo periférica lateral escavação disco nervo halos arco-íris luzes dor
    intensa vômitos vermelho duro endurecido pétreo pupila média midríase fixa reage
  doença da retina: moscas pontos flashes clarões cortina sombra mancha central linhas tortas
    distorcidas súbita indolor fundo hemorragias exsudatos mácula
  erro de refração: óculos grau longe perto ler leitura letras quadro lousa afasta aperta olhos
    cefaleia fim dia embaçada
  estrabismo: olho desvio desviado dentro fora torto alinhamento dupla inclina cabeça cobertura
    tampão
  uveíte: olho vermelho dor fotofobia luz pupila miose pequena irregular ciliar pericerática hipópio
    sinéquias precipitados
  doença da superfície ocular: olho areia ardência corpo estranho lente contato mancha branca
    fluoresceína membrana carne nasal avança secreção coceira
  doença das pálpebras: pálpebra caída cílios virados raspando nódulo caroço margem invertida
    evertida fechar
  doença das vias lacrimais: lágrima escorre lacrimeja canto interno medial secreção compressão
  pterígio: carne membrana pele triangular canto nasal avança pupila limbo sol
  calázio: pálpebra bolinha caroço nódulo compressas mornas
