caption-board = A mesa.
caption-heading = { $heading }.
caption-character = { $character }.
caption-cards =
    { $count ->
        [0] Suas cartas: nenhuma.
       *[other] Suas cartas: { $cards }.
    }
caption-zombie = { $who } é zumbi.
caption-survivor = { $who }: { $labels }.
    .noise = ruído { $noise }
    .kept = guardou { $cards }
    .target = o Alvo
caption-attack = Último ataque: { $cards }.
caption-strike =
    { $who }: { $verdict ->
        [hidden] não acharam
        [found] acharam
        [survived] sobreviveu
        [cornered] sem saída
       *[bitten] levou mordida
    }.
caption-poster = Um cartaz com as estrelas e os ataques de cada pessoa, rodada a rodada, acima dos grandes momentos da partida.
caption-lived = { $who } sobreviveu, com { stars }.
caption-bitten =
    { $round ->
        [0] { $who } foi zumbi desde o início.
       *[other] { $who } levou uma mordida na rodada { $round }.
    }
