caption-board = Uma casa e um carro vistos de cima.
caption-panel = A parte do tabuleiro em questão, com suas jogadas e seu objetivo marcados.
caption-ending = Um cartaz: { $winners }. Mostra a rota de cada humano, quem fez cada achado e em que rodada, e três viradas.
caption-hand = Suas peças e o que elas levam.
caption-turn =
    { $side ->
        [humans] { $heading }: os humanos.
        [zombies] { $heading }: os zumbis.
       *[neither] { $heading }.
    }
caption-human = { $who }: { $condition }.
caption-totals =
    { $zombies ->
        [1] { $zombies } zumbi
       *[other] { $zombies } zumbis
    }; { $places ->
        [1] falta revistar { $places } local
       *[other] falta revistar { $places } locais
    }.
banner-zombies-win = Os zumbis vencem
banner-humans-win = Os humanos vencem
banner-search =
    { $places ->
        [1] Falta { $places } local
       *[other] Faltam { $places } locais
    }
banner-get-to-car = Corra ao carro
banner-start-car = Ligue o carro
banner-hand = O que você leva
banner-horde = Sua horda
goal-search =
    Reviste mais { $places ->
        [1] { $places } local
       *[other] { $places } locais
    } e fuja de carro
goal-keys = Pegue as Chaves e fuja de carro
goal-car = Entre no carro e tire um 6
goal-horde =
    { $humans ->
        [1] Derrube o último humano
       *[other] Derrube os { $humans } humanos
    }
goal-rivals =
    { $places ->
        [1] Falta { $places } busca
       *[other] Faltam { $places } buscas
    } e o carro
goal-car-open = Só lhes falta ligar o carro
poster-finds = Achados, por rodada
poster-escaped = Escapou
poster-sealed = A salvo
poster-left = Ficou
poster-overrun = Sem saída
poster-winners =
    { $players } { $count ->
        [1] vence
       *[other] vencem
    }.
label-prospect = { $who }: { $odds }
label-human = { $who } { $lives }/{ $full }
label-car-door = porta
label-empty-gun = Vazia
label-no-cards = Sem cartas
label-down = No chão
label-dead = Morreu
label-unarmed = Mãos nuas
cover-tagline = Revire a casa e ligue o carro. Um de vocês é a horda.
cover-players = 2-6 jogadores
cover-editions = Quadrados ou hexágonos
