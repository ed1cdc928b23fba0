review-round = { heading-round }
luck-attack =
    Acertou { $won } de { $tries ->
        [1] { $tries } ataque
       *[other] { $tries } ataques
    }; esperado: { $expected }
luck-bite =
    Escapou de { $won } de { $tries ->
        [1] { $tries } mordida
       *[other] { $tries } mordidas
    }; esperado: { $expected }
luck-loot =
    Achou arma em { $won } de { $tries ->
        [1] { $tries } caixa
       *[other] { $tries } caixas
    }; esperado: { $expected }
luck-infection = Cartas de Infecção limpas: { $won } de { $tries }; esperado: { $expected }
luck-exit =
    Achou { $won } de { $tries ->
        [1] { $tries } saída
       *[other] { $tries } saídas
    } em uso; esperado: { $expected }
