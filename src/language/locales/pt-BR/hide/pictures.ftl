picture-cover = Saqueie a cidade sem fazer barulho.
    .players =
        { $most ->
            [1] 1 jogador
           *[other] 1-{ $most } jogadores
        }
    .kind = Cartas
picture-round = Rodada { $round }
picture-over = Fim de jogo
picture-threat =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
    .below = no ataque
picture-zombie-deck = no baralho
picture-loot-deck = de saque
picture-to-play = Na vez
picture-target = Alvo
picture-ready = Feito
picture-first = Abre
picture-kept = Guardou
picture-none-shown = Nada à vista
picture-zombie = Zumbi
picture-played = Jogou
picture-chosen = Escolha
picture-face-down = Virada
picture-junk = Tralha
picture-aim =
    { $zombie ->
        [true] Você vence com a horda se todos forem mordidos.
       *[false] Evite a mordida até o baralho de zumbis acabar.
    }
picture-face-down-cards =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } de zumbi à espreita
picture-use =
    { $kind ->
        [hiding] Abrigo { $value }
        [weapon] Luta { $value }
        [scavenge] Saque { $value }
       *[burden] Vai junto
    }
picture-noise =
    { $noise ->
        [0] Silêncio
       *[other] Ruído { $noise }
    }
picture-yet-to-draw = Você compra duas cartas na sua vez.
picture-prey = Visto até aqui
    .seen = abrigo { $hide }, luta { $flips }
picture-attack = Os zumbis atacam
picture-hiding = { $card }: abrigo { $hide }
picture-no-hiding = Sem abrigo
picture-missed =
    { $seek ->
        [0] Nenhuma Busca
       *[other] Busca { $seek } é pouco
    }
picture-found = A Busca { $seek } achou
picture-found-at-once = Acharam na hora
picture-best-flip = Maior: { $number }
picture-also-attacked = Também atacam:
picture-passed = Passaram reto
picture-no-bite = Sem Mordida, sem luta
picture-verdict =
    { $verdict ->
        [hidden] Escapou
        [found] Acharam
        [survived] Resistiu
        [cornered] Sem saída
       *[bitten] Mordida
    }
