control-more = Mais…
control-towards = → { $place }
    .arrive = ⇒ { $place }
    .arrived = Já { FORM($place, "at") }
    .blocked = Sem acesso { FORM($place, "to") }
    .seated = No carro
control-cost =
    { $attacks ->
        [0] { $label } ⚡{ $actions }
       *[other] { $label } ⚡{ $actions } ⚠{ $attacks }
    }
control-search = Buscar
    .again = Buscar de novo
control-board = Entrar
control-start = Ligar { $chance }
control-attack = Bater { $zombie } { $chance }
control-shoot = Atirar { $zombie } { $chance }
control-aim = Mirar
control-heal = Curar { $other }
control-reload = Recarregar
control-hurry = Acelerar
control-barricade = Barricar
control-unbar = Liberar
control-lift = Levar { $other }
control-lower = Pôr no chão
control-take = Pegar { $item }
control-drop = Largar { $item }
control-weapons = Comparar, ou dar uma…
control-walk = Andar…
    .places = Rumo a um local…
    .cells =
        { $edition ->
            [hex] A um hexágono…
           *[square] A um quadrado…
        }
    .stuck = { $who } não tem onde pisar.
control-retreat = Recuar
    .safe = Nenhum zumbi alcança { $who } aqui.
    .cornered = { $who } não chega a lugar mais seguro.
control-site = { $label } · sem busca
    .others = { $label } · outro já buscou
    .own = { $label } · já buscou
control-act = Agir…
    .all = Tudo o que { $who } pode fazer…
    .none = { $who } não tem o que usar nem nada ao alcance.
control-who = Quem…
    .spent = { $who } não tem mais o que fazer nesta rodada.
control-rest = Fim
    .overloaded = Antes, livre-se da segunda arma.
control-zombie = Comandar um zumbi…
control-advance =
    Avançar{ $attacks ->
        [0] { "" }
       *[other]
            { " " }· { $attacks ->
                [1] { $attacks } ataque
               *[other] { $attacks } ataques
            }
    }
control-unleash = Comandar { $zombie } e avançar…
control-direct = Comandar { $zombie } sem avançar…
control-nearby =
    { $edition ->
        [hex] Um hexágono próximo…
       *[square] Um quadrado próximo…
    }
control-strike =
    { $attacks ->
        [0] Ele não ataca neste turno
       *[other]
            Ele ataca { $who } { $attacks ->
                [1] uma vez
               *[other] { $attacks } vezes
            } neste turno
    }
control-send = Enviar…
    .group =
        { $group ->
            [all] Todos
           *[number] { $group } mais perto
        }
    .where = Para onde…
control-smash = Derrubar…
control-raise = Erguer…
