button-towards = → { $goal }
button-errand = Buscar { $goal }
button-prey = Caçar { $goal }
button-board-heliport = Embarcar
button-board-pier = Embarcar
button-board-bridge = Para a ponte
button-cross = Escapar
button-dash =
    Ir + fim{ $lost ->
        [0] { "" }
       *[other] { " " }−{ $lost }⚡
    }
button-dash-aboard =
    Entrar + fim{ $lost ->
        [0] { "" }
       *[other] { " " }−{ $lost }⚡
    }
button-dash-to =
    { $goal } + fim{ $lost ->
        [0] { "" }
       *[other] { " " }−{ $lost }⚡
    }
button-wait = Esperar a bordo
button-exits = Saídas…
button-quarry = Presas…
button-gear = Itens…
button-places = Locais…
button-to = → { $building }
button-fight-zombie = Atacar { $zombie } · { $odds }
button-fight = Lutar · { $odds }
button-bite = Morder · { $odds }
button-smash = Quebrar · { $odds }
button-clear = Liberar ⚡{ $cost }
button-priced = { $label } ⚡{ $cost }
button-open = Abrir a porta
button-loot = Saquear ⚡1
button-barricade = Barricar ⚡1
button-heal = Curativo ⚡1
button-mend = Usar curativo…
button-trade = Trocar…
button-trade-send = Enviar
button-trade-reset = Recomeçar
button-trade-cancel = Desistir
button-trade-accept = Aceitar
button-trade-decline = Recusar
button-trade-counter = Negociar
menu-other = Outras jogadas e locais
menu-drop = Largar outra coisa
menu-terms = Incluir um item
entry-and-end = { $walk }, e fim do turno
entry-no-fit = Falta espaço em uma mochila
entry-several = Trocar várias coisas
why-taken = { $character } já é de { $who }.
why-no-stamina = Seu fôlego acabou. Ele volta no próximo turno.
why-closed = { $goal } não é saída: { $state }.
why-arrived = Você já está lá.
why-on-bridge = Você está na ponte. Encerrar o turno aqui tira você da cidade.
why-door = O caminho passa pela porta { FORM($building, "of") }, que está fechada ou barricada.
why-zombie = { $zombie } bloqueia o caminho em { $cell }. Lute ou dê a volta.
why-player = { $who } está no caminho, em { $cell }.
why-no-seat = Todos os lugares estão ocupados.
why-no-way = Não há caminho daqui até lá.
why-no-target = Não há alvo à vista e ao alcance. Seu alcance é { $range }.
why-barricade-full = Não cabem mais barricadas nesta porta.
why-no-neighbour = Para trocar, fique ao lado de alguém vivo.
why-no-wares = Nenhum de vocês tem o que trocar.
why-no-terms = Inclua um item antes.
why-trade-full =
    { $self ->
        [true] Isso não cabe na sua mochila.
       *[false] { $who } não tem espaço para isso.
    }
why-trade-gone =
    { $self ->
        [true] Você
       *[false] { $who }
    } não tem mais tudo isso.
