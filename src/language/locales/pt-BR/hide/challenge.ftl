challenge = A longa noite
    .summary = Dure até o amanhecer, com mais estrelas que qualquer computador.
    .scoring = Pontos: { $survived } por sobreviver, mais { $richest } ao mais rico; { $rounds } por rodada, { $stars } por estrela.
