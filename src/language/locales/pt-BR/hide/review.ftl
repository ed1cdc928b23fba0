review-round = Rodada { $round }
luck-attack =
    Sobreviveu a { $won } de { $tries ->
        [1] { $tries } rodada
       *[other] { $tries } rodadas
    } de risco; esperado: { $expected }
luck-fight =
    Venceu { $won } de { $tries ->
        [1] { $tries } luta
       *[other] { $tries } lutas
    }; esperado: { $expected }
luck-loot =
    Saque rico em { $won } de { $tries ->
        [1] { $tries } carta
       *[other] { $tries } cartas
    }; esperado: { $expected }
