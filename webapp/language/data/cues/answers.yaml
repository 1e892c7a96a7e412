# Answers that mean nothing without their question.
"yes": sim, s <pause>, positivo <pause>, presente|presentes <pause>, tem|usa|teve|isso <pause>,
  tem|usa|teve sim
"no": nao <pause>, nao <n>, n <pause>, nega <pause>, negativo <pause>, nenhum|nenhuma|nada|nunca
  <pause>, ausente|ausentes <pause>, nao tem|usa|ha|teve|possui|apresenta|toma <pause>, nao para
  todos|todas|tudo|ambos, nao nega
