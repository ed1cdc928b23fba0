offer-free = Sem Ação. { $detail }
offer-move = { $unit } → { $place }
    .hero = Mover { $unit }
    .civilians = Mover Civis
offer-attack = { $unit }: atacar { $space }
    .detail =
        Vitória { $win }, { $hero ->
            [true] morte
           *[false] Hospital
        } { $out }, ferir-se { $hurt }. Cerca de { $hits } de dano
    .confirm = É mais provável que { $unit } morra do que viva, e Heróis não voltam.
offer-fire = { $unit }: atirar em { $space }
    .detail =
        Acerto { $hit }{ $deadly ->
            [true] , abate { $kill }
           *[false] { "" }
        }. Cerca de { $hits } de dano
offer-forage = { $unit }: coletar
    .detail = { $space }: Provisões { $supplies }, Munição { $ammo }
offer-barricade = { $unit }: barricar { $space }
    .detail =
        { $cost ->
            [1] { $cost } Provisão
           *[other] { $cost } Provisões
        }: +2 de cobertura contra ataques
offer-restore = { $unit }: restaurar { $space }
    .detail = Remove o Caos no fim do turno, por +1 Infecção
offer-retrieve = { $unit }: recolher em { $space }
    .detail = Pegue o Componente Final, para levá-lo ao Centro
offer-lead =
    { $vips ->
        [true] VIPs
       *[false] Refugiados
    } → { $space }
    .detail =
        Deixam { $place }, { $arrives ->
            [true] e ficam a salvo
           *[false] uma casa mais perto da cidade
        }{ $infects ->
            [true] , por +{ $infection } Infecção
           *[false] { "" }
        }
offer-equip = Armar Refugiados
    .detail = Grátis, uma vez, antes da primeira Ação: um grupo do acampamento reforça Civis
offer-science =
    Precisa de { $need }+ { $dice ->
        [1] em um dado
       *[other] em um de dois dados
    }: { $chance }{ $costs ->
        [true] , por 1 Provisão
       *[false] { "" }
    }
offer-trial = Teste ao Vivo
    .detail = Pesquisa sem Ação, por +{ $infection } Infecção. { $odds }
offer-speech = { $hero }: Discurso
    .detail = +{ $actions } Ações agora. Uma vez por partida
offer-aid = Socorrer { $unit }
    .detail = 1 Provisão: tira um dano
offer-card = Carta. { $effects }
offer-end = Encerrar
    .detail =
        Abre mão de { $actions ->
            [1] { $actions } Ação
           *[other] { $actions } Ações
        }
offer-repeat = { $action } ×{ $times }
    .detail = Para antes se surgir uma pergunta ou não der para repetir
offer-finish =
    { $action }{ $times ->
        [1] { "" }
       *[other] { " " }×{ $times }
    }, e fim do turno
    .detail = O turno segue aberto se surgir uma pergunta ou sobrar Ação
    .forage = Sempre com a unidade mais apta a achar o que falta
gain-lab =
    { $scientist ->
        [true] Pode pesquisar aqui
       *[false] Só um Cientista trabalha aqui
    }
gain-hospital =
    { $scientist ->
        [true] Pode curar aqui
       *[false] Um Cientista aqui pode curar um Herói ferido
    }
gain-faces =
    Encara { $space }: { $win } de resistir{ $mortal ->
        [true] , { $die } de morrer
       *[false] { "" }
    }
gain-citadel = As unidades na cidade passam a atirar com +1
gain-cover = Cobertura { $by }
    .none = Sem cobertura
gain-restores = Remove o Caos, +1 Infecção
gain-forage = Pode coletar
odds-melee = { $chance } de vencer
odds-gunfire = força { $strength }
odds-helped = bônus: { $causes }
    .opening = A favor: { $causes }
odds-hindered = ônus: { $causes }
    .opening = Contra: { $causes }
shift-terrain = cobertura
shift-town = cobertura da cidade
shift-barricade = a Barricada
shift-super-weapon = a Superarma
shift-eagle-scout = Escoteiro
shift-smart = Zeds Espertos
shift-armoured = blindagem
shift-long-range = distância
shift-heavy-weapons = Armas Pesadas
shift-citadel = Cidadela
shift-event = o Evento
