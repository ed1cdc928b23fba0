challenge = A última defesa
    .summary = Mantenha os Zeds fora do Centro até a ajuda chegar, no turno { $turn }.
    .scoring = Pontos: { $won } por resistir, { $turns } por turno, { $kills } por abate, { $units } por unidade de pé.
