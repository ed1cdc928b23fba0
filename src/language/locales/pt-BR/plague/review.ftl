review-round = Rodada { $round }
luck-attack =
    Matou em { $won } de { $tries ->
        [1] { $tries } ataque
       *[other] { $tries } ataques
    }; esperado: { $expected }
luck-dodge =
    Escapou de { $won } de { $tries ->
        [1] { $tries } mordida
       *[other] { $tries } mordidas
    }; esperado: { $expected }
luck-find =
    Achou arma em { $won } de { $tries ->
        [1] { $tries } carta
       *[other] { $tries } cartas
    }; esperado: { $expected }
luck-ignition =
    Ligou o carro em { $won } de { $tries ->
        [1] { $tries } tentativa
       *[other] { $tries } tentativas
    }; esperado: { $expected }
luck-bite =
    Acertou { $won } de { $tries ->
        [1] { $tries } mordida
       *[other] { $tries } mordidas
    }; esperado: { $expected }
luck-withstand =
    Resistiu a { $won } de { $tries ->
        [1] { $tries } ataque
       *[other] { $tries } ataques
    }; esperado: { $expected }
luck-stall =
    Viu o carro falhar em { $won } de { $tries ->
        [1] { $tries } tentativa
       *[other] { $tries } tentativas
    }; esperado: { $expected }
