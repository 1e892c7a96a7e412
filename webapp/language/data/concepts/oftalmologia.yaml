area: oftalmologia
background: olho

condition:
  doença ocular: ocular, problema de vista, problema na visão
  erro de refração: miopia, míope, hipermetropia, astigmatismo, presbiopia, vista cansada,
    ametropia, distúrbio de refração, vício de refração, refração, refracional, lentes corretivas,
    astenopia, dificuldade para ler, enxergar de perto, enxergar de longe, pinhole, buraco
    estenopeico, ÓCULOS, acomodação
  catarata: opacidade do cristalino, cristalino, opacificação do cristalino, facectomia, pupila
    esbranquiçada, pseudofácico, opacidade de cápsula, capsulotomia
  glaucoma: hipertensão ocular, pressão no olho, pressão intraocular elevada, escavação do disco,
    escavação papilar, escavação aumentada, ângulo fechado, glaucomatoso, visão tubular
  doença da retina: retina, retinopatia, retiniano, retinose pigmentar, oclusão venosa da retina,
    retinopatia hipertensiva
  retinopatia diabética: edema macular, microaneurismas, retinopatia proliferativa, exsudatos duros,
    rastreamento de retinopatia -> doença da retina
  degeneração macular: DMRI, maculopatia, drusas, metamorfopsia, linhas tortas, Amsler, escotoma
    central -> doença da retina
  descolamento de retina: moscas volantes, fotopsia, flashes de luz, clarões, cortina na visão,
    cortina preta, cortina escura, hemorragia vítrea, descolamento do vítreo -> doença da retina
  estrabismo: olho torto, vesgo, desvio ocular, esotropia, exotropia, ambliopia, olho preguiçoso,
    Hirschberg, estrábico, olho desviado, desvio do olho, olho virado, vesguice
  doença das pálpebras: ptose, ptose palpebral, ectrópio, entrópio, triquíase, dermatocálase,
    lagoftalmo, blefarite, plástica ocular, oculoplástica, pálpebra caída, lesão palpebral
  calázio: hordéolo, terçol -> doença das pálpebras
  doença das vias lacrimais: vias lacrimais, lacrimal, epífora, lacrimejamento, dacriocistite,
    obstrução lacrimal, olho lacrimeja, lacrimejando, saco lacrimal, lágrima escorrendo, olho
    escorrendo, olho chorando
  doença da órbita: órbita, orbitário, celulite orbitária
  pterígio: pinguécula, carne no olho, carne crescida -> doença da superfície ocular
  doença da superfície ocular: córnea, corneano, conjuntiva, conjuntival, ceratite, ceratocone,
    úlcera de córnea, leucoma
  conjuntivite: secreção ocular, remela, conjuntivite alérgica, tracoma -> olho vermelho, doença da
    superfície ocular
  olho seco: xeroftalmia, areia nos olhos, ardência nos olhos, ardência ocular -> doença da
    superfície ocular
  uveíte: iridociclite, coriorretinite, retinocoroidite, toxoplasmose ocular, esclerite, episclerite
    -> olho vermelho
  neuropatia óptica: neurite óptica, papiledema, edema de papila, atrofia óptica, nervo óptico
  trauma ocular: corpo estranho no olho, queimadura ocular, perfuração ocular, hifema
  leucocoria: reflexo vermelho, teste do olhinho, retinoblastoma -> catarata

finding:
  baixa acuidade visual: baixa visão, baixa visual, diminuição da acuidade visual, redução da
    acuidade visual, perda visual, perda de visão, visão turva, visão embaçada, vista embaçada,
    visão borrada, visão nublada, embaçamento visual, turvação visual, não enxerga, enxerga mal,
    dificuldade para enxergar, dificuldade visual, cegueira, amaurose, piora da visão, visão
    subnormal -> erro de refração, catarata, doença da retina, glaucoma
  olho vermelho: hiperemia ocular, hiperemia conjuntival, vermelhidão no olho, hiposfagma -> doença
    da superfície ocular
  dor ocular: dor no olho, halos -> glaucoma, uveíte
  ofuscamento: glare, névoa -> catarata
  diplopia: visão dupla -> estrabismo
  olho: visão, VISTA -> doença ocular
  pálpebra: palpebral, cílios -> doença das pálpebras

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
  acuidade visual: Snellen -> doença ocular
  fundo de olho: fundoscopia, retinografia, mapeamento de retina, oftalmoscopia, OCT -> doença da
    retina, retinopatia diabética
  pressão intraocular: PIO, tonometria, campimetria, campo visual, gonioscopia, pressão ocular
    -> glaucoma
  relação escavação-disco: escavação -> glaucoma

includes:
  colírio: colírio hipotensor, lágrima artificial
  colírio hipotensor: timolol, latanoprosta, travoprosta, bimatoprosta, brimonidina, dorzolamida

dose:
  acetazolamida: mg

unit:
  pressão intraocular: mmHg 2..90
  relação escavação-disco: 0.1..1
  erro de refração: dioptrias -30..30

measure:
  pressão intraocular 22..80: glaucoma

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
