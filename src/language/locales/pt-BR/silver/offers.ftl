offer-pick = Saúde { $health }, fôlego { $stamina }. { $skill }
offer-victim = Ele ataca { $who }
offer-tie-player = { $character }, saúde { $health }
offer-tie-zombie = { $zombie } primeiro
offer-tie-zombie-at = Em { $cell }
cell-and-place = { $cell }, { $place }
offer-walk-early = { $title } ainda não saiu: se seu turno acabar na ponte, você perde.
group-head-for = Seguir para
offer-walk-also = { $way }. Também rumo a: { $buildings }
offer-walk =
    { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } { $direction }{ $zombies ->
        [0] { "" }
       *[other]
            , ao lado de { $zombies ->
                [1] { $zombies } zumbi
               *[other] { $zombies } zumbis
            }
    }
offer-walk-to = { $cell }, { $way }
offer-board-heliport = Entrar no helicóptero
offer-board-pier = Entrar no barco
offer-board-bridge = Para a ponte
offer-towards-every-exit = Rumo às saídas
offer-towards-exits =
    { $count ->
        [1] Rumo { FORM($exits, "to") }
       *[other] Rumo a { $exits }
    }
offer-into = Entrar { FORM($building, "at") }
offer-to-door = Até a porta { FORM($building, "of") }
offer-towards-player = Rumo a { $who }
offer-next-to = Ao lado de { $who }
offer-towards = Na direção { FORM($building, "of") }
offer-fetch = Buscar { $special }
offer-close-in = Chegar perto de { $zombie }
offer-to-body = Até o corpo de { $character }
offer-push = Empurrar { $who } para { $cell }
offer-push-cost =
    { $cost } de fôlego: { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } e um empurrão
offer-push-out = Isso tira { $who } do assento.
group-doors = Portas
offer-check-cost = Grátis. Veja se há barricadas, sem abrir
offer-check = Conferir { $building }
offer-open = Abrir { $building }
offer-open-explored = Grátis. Já exploraram
offer-open-spent = Grátis. Mas você não tem fôlego para o que houver dentro
offer-open-checked = Grátis. Conte com caixas e zumbis
offer-open-unchecked = Grátis. Metade das portas tem barricada. Dentro, conte com caixas e zumbis
offer-barricade-cost = 1 de fôlego. Bloqueia a passagem e a visão, até dos amigos
offer-clear = Tirar uma barricada
offer-barricade = Barricar { $building }
offer-clear-cost = { $cost } de fôlego, nunca falha. A porta { FORM($building, "of") } tem { barricades }
offer-smash =
    { $repeated ->
        [true] Quebrar a barricada
       *[false] Golpear a barricada
    }
offer-attack =
    { $repeated ->
        [true] Lutar com { $target }
       *[false] Atacar { $target }
    }
offer-attack-cost =
    { $fellow ->
        [true] É sobrevivente!
       *[false] { $cell }.
    } { $repeated ->
        [true] Até acertar: { $odds } em até { $tries } tentativas, 1 de fôlego cada
       *[false] Uma tentativa: { $odds }, 1 de fôlego
    }
offer-attack-fellow = { $who } está com vida. Um acerto lhe tira 1 de saúde.
offer-show-clean = Mostrar carta limpa
offer-show-clean-cost = Ela é descartada, e você segue como está
offer-show-infected = Mostrar carta infectada
offer-show-infected-cost = Você passa a jogar como zumbi
offer-show-infected-warning = Você será zumbi pelo resto da partida, sem mordida grátis. Dá para mostrar uma carta limpa em vez disso.
offer-turn = Virar zumbi
offer-turn-cost = 1 de fôlego. Você não poderá mais escapar
offer-turn-warning = Todos verão sua infecção. Você será zumbi de vez, e só vence se alguém infectado escapar, ou se ninguém escapar havendo uma saída aberta.
offer-bite = Virar e morder { $who }
offer-bite-cost =
    1 de fôlego. { $odds } de ferir{ $passes ->
        [true] { " " }e passar suas outras cartas
       *[false] { "" }
    }
offer-haunt =
    { $spares ->
        [true] Poupar
       *[false] Assombrar
    } { $who }
offer-haunt-cost =
    A cada rodada, o zumbi mais próximo da pessoa age uma vez a { $spares ->
        [true] menos
       *[false] mais
    }
offer-feed = Comer
offer-feed-cost = 1 de fôlego. Recupera 1 de saúde
offer-heal = Usar um curativo
offer-heal-other = Curar { $who }
offer-heal-cost =
    1 de fôlego. Recupera { $gain } de saúde{ $buysTime ->
        [true] { " " }e dá uma carta limpa
       *[false] { "" }
    }
offer-loot = Saquear uma caixa
offer-loot-cost = 1 de fôlego. Ainda há { boxes } aqui
offer-fists = Usar os punhos
offer-equip-empty = Grátis. Você não tem munição
offer-leave-cost = Perde-se de vez
offer-drop-cost = Ninguém pode pegar de volta
offer-drop-too-small = Só isso não abre espaço bastante
offer-equip = Empunhar { $weapon }
offer-equip-cost = Grátis; { $arms }
offer-leave = Deixar { $item }
offer-drop = Largar { $item }
offer-drop-makes-room = Abre espaço para { $item }
offer-give = Dar { $ware } a { $who }
offer-give-cost =
    { $cost ->
        [0] Grátis
       *[other] { $cost } de fôlego
    }. Não precisa de resposta
offer-search = Pegar { $ware }
offer-search-cost =
    { $cost ->
        [0] Grátis
       *[other] { $cost } de fôlego
    }. Do corpo de { $character }
offer-trade = Trocar com { $who }
offer-trade-cost =
    { $cost ->
        [0] Grátis
       *[other] { $cost } de fôlego
    } ao enviar, e você espera a resposta
offer-trade-give = Oferecer { $ware }
offer-trade-ask = Pedir { $ware }
group-trade-give = Oferecer um item
group-trade-ask = Pedir um item
offer-trade-send = Enviar a proposta
offer-trade-reset = Recomeçar
offer-trade-cancel = Desistir da troca
offer-trade-accept = Aceitar
offer-trade-decline = Recusar
offer-trade-counter = Negociar
offer-trade-counter-cost = Mude os termos e devolva
offer-take-off = Decolar
offer-cast-off = Zarpar
offer-launch-early = { $title } não está a bordo: quem sair agora perde.
offer-launch-cost = { $cost } de fôlego. Todos a bordo partem, e não há volta
offer-launch-behind = Isso deixa { $who } para trás.
offer-cross-early = Cruzar, e perder
offer-cross-early-cost = { $title } ainda não saiu. Desça da ponte para ficar
offer-cross = Cruzar a ponte
offer-cross-cost = Você deixa a cidade de vez
offer-end = Encerrar
offer-end-early = Os zumbis agem quando todos encerrarem o turno
offer-end-zombie = Os outros zumbis não agem após seu turno
offer-end-safe = Depois os zumbis agem. Nenhum está ao seu lado
offer-end-bites =
    Depois { $biters ->
        [1] { $biters } zumbi pode
       *[other] { $biters } zumbis podem
    } morder você
offer-end-arrivals =
    Depois podem vir zumbis de { $spots ->
        [1] { $spots } travessa
       *[other] { $spots } travessas
    } sem vigia
offer-end-both =
    Depois { $biters ->
        [1] { $biters } zumbi pode
       *[other] { $biters } zumbis podem
    } morder você, e outros podem vir de { $spots ->
        [1] { $spots } travessa
       *[other] { $spots } travessas
    } sem vigia
offer-head = Seguir: { $goal }
offer-dash =
    { $goal }, e fim do turno{ $lost ->
        [0] { "" }
       *[other] , com { $lost } de fôlego sobrando
    }
offer-dash-crosses = Isso leva você pela ponte, para fora da cidade de vez.
offer-barter = A { $who }: { $gives } por { $asks }
offer-mend = Largar { $item } e se curar
offer-mend-loot = Curativo, depois saque
    .cost = 2 de fôlego. Recupera { $gain } de saúde e abre espaço
