rules:
  class III obesity:
    digest: "ceb2a1afbb44c47e"
    rule: IMC >= 40
    met: Peso 128 kg, altura 1,65
    unmet: IMC 39,2
