review-round = Turno { $round }
luck-fight =
    Venceu { $won } de { $tries ->
        [1] { $tries } luta
       *[other] { $tries } lutas
    }; esperado: { $expected }
luck-shot =
    Acertou { $won } de { $tries ->
        [1] { $tries } tiro
       *[other] { $tries } tiros
    }; esperado: { $expected }
luck-science =
    Teve êxito em { $won } de { $tries ->
        [1] { $tries } tentativa
       *[other] { $tries } tentativas
    } de ciência; esperado: { $expected }
luck-supplies =
    Achou Provisões em { $won } de { $tries ->
        [1] { $tries } coleta
       *[other] { $tries } coletas
    }; esperado: { $expected }
luck-ammo =
    Achou Munição em { $won } de { $tries ->
        [1] { $tries } coleta
       *[other] { $tries } coletas
    }; esperado: { $expected }
