challenge = A incursão
    .summary = Reviste o que falta da casa e ligue o carro até a rodada { $rounds }.
    .scoring = Pontos: { $escaped } por fuga, mais { $lives } por vida e { $roundsLeft } por rodada de sobra; { $kills } por abate, { $searched } por local revistado.
