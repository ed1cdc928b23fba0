ending-solo-lost = A horda vence: { $who } levou uma mordida.
ending-all-lost = A horda vence sozinha: todos foram mordidos na mesma rodada.
ending-horde =
    { $everyone ->
        [true] Todos foram mordidos, então a horda vence, até quem virou por último: { $winners }.
       *[false] Todos foram mordidos, então a horda vence: { $winners }.
    }
ending-survivors =
    { $count ->
        [1] { $winners } sobrevive e vence, com { $stars }★.
       *[other] { $winners } sobrevivem e dividem a vitória, com { $stars }★ cada.
    }
ending-fell = A cidade silencia na rodada { $round }.
ending-dawn =
    Amanhece após a rodada { $round }, { $bitten ->
        [0] sem nenhuma mordida
        [1] com 1 pessoa mordida
       *[other] com { $bitten } pessoas mordidas
    }.
ending-placings = { $placings }.
ending-score = Pontos: **{ $score }**.
place = { $place }º lugar:
placing-alive = { place } { $who } ({ $stars }★)
placing-bitten =
    { $round ->
        [0] { place } { $who }
       *[other] { place } { $who } (até a rodada { $round })
    }
poster-title =
    { $count ->
        [0] A horda vence
        [1] { $who } vence
       *[other] { $count } dividem a vitória
    }
poster-verdict =
    { $solo ->
        [true] Sem ninguém, e com vida.
       *[false] O maior saque: { stars }.
    }
poster-verdict-horde =
    { $solo ->
        [true] Bastou uma mordida.
       *[false] Todos foram mordidos.
    }
poster-fortunes = Estrelas por rodada
poster-unreached = A rodada { $round } não veio
poster-bitten =
    { $round ->
        [0] Zumbi
       *[other] Mordida: rodada { $round }
    }
poster-laid = Cartas como zumbi:
    .kind =
        { $kind ->
            [seek] Busca
            [bite] Mordida
           *[hunter] Caçador
        }
moment-haul = { $who } fez o melhor saque da partida: { stars }.
poster-key =
    { $verdict ->
        [hidden] Escapou
        [found] Acharam
        [survived] Venceu a luta
       *[bitten] Mordida
    }
