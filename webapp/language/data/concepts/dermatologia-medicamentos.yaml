area: dermatologia

drug:
  corticoide tópico: pomada de corticoide, corticosteroide tópico, creme de corticoide,
    corticoterapia tópica -> eczema, dermatite atópica, psoríase
  emoliente: creme de ureia, hidratação da pele, HIDRATANTE, HIDRATANTES -> dermatite atópica,
    eczema
  antiacneico: -> acne
  antipsoriásico: -> psoríase
  antifúngico: -> micose
  anti-histamínico: antihistamínico, antialérgico -> urticária, rinite, prurido
  escabicida: -> escabiose
  antiviral para herpes: -> herpes, herpes-zóster
  poliquimioterapia: PQT -> hanseníase
  minoxidil: -> alopecia
  ceratolítico: -> verruga
  clareador: -> melasma
  hidrocortisona: -> eczema
  clobetasol: psorex
  betametasona: betnovate, diprosalic, diprogenta, candicort
  hidrocortisona creme: hidrocortisona pomada, hidrocortisona tópica, berlison
  dexametasona creme: dexametasona pomada, dexametasona tópica
  mometasona: elocom, topison
  desonida: desonol
  isotretinoína: roacutan
  peróxido de benzoíla: benzac, epiduo
  adapaleno: differin, epiduo
  tretinoína: ácido retinoico, vitacid
  ácido azelaico: azelan
  limeciclina: tetralysal -> acne
  tetraciclina: -> acne
  minociclina: -> acne
  calcipotriol: daivonex, daivobet
  acitretina: neotigason
  coaltar: LCD
  antifúngico sistêmico: antifúngico oral
  antifúngico tópico:
  cetoconazol: nizoral, candicort
  terbinafina: lamisil
  fluconazol: zoltec
  itraconazol: sporanox
  griseofulvina:
  miconazol: vodol, daktarin
  clotrimazol: canesten
  isoconazol: icaden
  nistatina:
  ciclopirox: loprox
  amorolfina: loceryl
  loratadina: claritin
  desloratadina: desalex
  cetirizina: zyrtec
  levocetirizina: zyxem
  fexofenadina: allegra
  hidroxizina: hixizine
  dexclorfeniramina: polaramine
  bilastina: alektos
  prometazina: fenergan
  permetrina:
  ivermectina: revectina
  benzoato de benzila:
  aciclovir: zovirax
  valaciclovir: valtrex
  fanciclovir: penvir
  dapsona: -> hanseníase
  clofazimina: -> hanseníase
  talidomida: -> hanseníase
  ácido salicílico: duofilm, verrux, diprosalic
  hidroquinona:
  imiquimode: ixium -> condiloma, ceratose actínica
  fluoruracila: efurix -> ceratose actínica
  podofilina: -> condiloma
  ácido tricloroacético: ATA -> condiloma
  protetor solar: filtro solar, fotoprotetor

includes:
  corticoide: corticoide tópico, hidrocortisona
  corticoide tópico: clobetasol, betametasona, hidrocortisona creme, dexametasona creme, mometasona,
    desonida
  antiacneico: isotretinoína, peróxido de benzoíla, adapaleno, tretinoína, ácido azelaico
  antibiótico: limeciclina, tetraciclina, minociclina
  antipsoriásico: calcipotriol, acitretina, coaltar
  antifúngico: antifúngico sistêmico, antifúngico tópico, cetoconazol, terbinafina
  antifúngico sistêmico: fluconazol, itraconazol, griseofulvina
  antifúngico tópico: miconazol, clotrimazol, isoconazol, nistatina, ciclopirox, amorolfina
  anti-histamínico: loratadina, desloratadina, cetirizina, levocetirizina, fexofenadina,
    hidroxizina, dexclorfeniramina, bilastina, prometazina
  escabicida: permetrina, ivermectina, benzoato de benzila
  antiparasitário: ivermectina
  antiviral para herpes: aciclovir, valaciclovir, fanciclovir
  ceratolítico: ácido salicílico
  clareador: hidroquinona

dose:
  isotretinoína: mg
  limeciclina: mg
  tetraciclina: mg
  minociclina: mg
  acitretina: mg
  cetoconazol: mg
  terbinafina: 250 mg
  fluconazol: mg
  itraconazol: 200 mg
  griseofulvina: mg
  loratadina: 10 mg
  desloratadina: 5 mg
  cetirizina: 10 mg
  levocetirizina: 5 mg
  fexofenadina: 180 mg
  hidroxizina: mg
  dexclorfeniramina: mg
  bilastina: 20 mg
  prometazina: mg
  ivermectina: mg
  aciclovir: mg
  valaciclovir: mg
  fanciclovir: mg
  dapsona: 100 mg
  talidomida: mg
