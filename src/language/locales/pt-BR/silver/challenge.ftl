challenge = A disparada
    .summary = Você tem ferimentos, em uma cidade estranha. Saia antes das bombas.
    .scoring = Pontos: { $escapees } por escapar, mais { $roundsLeft } por rodada de sobra e { $health } por coração; { $buildings } por prédio aberto.
