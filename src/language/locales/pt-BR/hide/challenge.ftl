challenge = A longa noite
    .summary = Dure até o amanhecer, com mais estrelas que qualquer computador.
    .scoring = Pontos: { $won } por vencer, { $survived } por sobreviver, { $rounds } por rodada, { $stars } por estrela.
