cost =
    { $actions ->
        [0] Grátis
        [1] 1 ação
       *[other] { $actions } ações
    }
offer-by = { $who }: { $label }
list-other = Outras ações
list-play = Jogar com { $who }
list-move = Mover { $who }
list-send =
    { $group ->
        [all] Enviar todos
       *[number] Enviar { $group }
    }
list-head = Ir a um local
list-cells =
    { $edition ->
        [hex] A um hexágono
       *[square] A um quadrado
    }
list-targets = Alvos
offer-move = { $who } até { $cell }
    .where =
        { $where ->
            [outside] { cost }, lá fora
           *[room] { cost }, { FORM($place, "at") }
        }
    .risk =
        { $attacks ->
            [0] Ali é seguro
           *[other]
                Arrisca { $attacks ->
                    [1] { $attacks } ataque
                   *[other] { $attacks } ataques
                }
        }
offer-head = { $who } rumo { FORM($place, "to") }
    .arrive = { $who } até { FORM($place, "the") }
    .stop =
        { cost } até { $cell }, e depois cerca de { $steps ->
            [1] { $steps } passo
           *[other] { $steps } passos
        }
    .there = { cost } até { $cell }
offer-search = Revistar { FORM($place, "the") }
    .finds =
        { $finds ->
            [0] Não restam achados
           *[other] Compre um achado
        }
    .left =
        { $places ->
            [1] Falta { $places } local
           *[other] Faltam { $places } locais
        }
    .again = Outro já buscou aqui
offer-attack = Bater em { $zombie } ({ $cell })
    .armed = 1 ação, { $weapon }: { $chance } de matar
    .unarmed = 1 ação, mãos nuas: { $chance } de matar, pois um segundo dado tem de repetir
offer-shoot = Atirar em { $zombie } ({ $cell })
    .confirm = O tiro pode ferir { $friends }: perde-se uma vida com { $roll } ou mais.
offer-aim = Mirar
    .detail = 1 ação. Próximo ataque: { $aimed } de matar, em vez de { $unaimed }
offer-reload = Recarregar
    .detail = { cost }. Gasta { FORM($item, "the") }
offer-hurry = Usar { FORM($item, "the") }
    .detail =
        { cost }. Dá mais { $more ->
            [1] { $more } ação
           *[other] { $more } ações
        } agora
offer-heal =
    { $lives ->
        [0] Reanimar
       *[other] Curar
    } { $other } ({ $item })
    .detail = { cost }. As vidas vão de { $from } a { $to }
offer-give = Dar { $item } a { $other }
offer-take = Pegar { FORM($item, "the") }
    .from = Pegar { $item } de { $other }
offer-drop = Largar { $item } de { $who }
    .detail =
        { $stays ->
            [true] Grátis. Fica aqui para quem quiser
           *[false] Grátis. Some de vez
        }
offer-lift = Carregar { $other }
    .detail =
        1 ação. Depois, um { $edition ->
            [hex] hexágono
           *[square] quadrado
        } por ação, sem lutar nem buscar
offer-lower = Deixar { $other } em { $cell }
offer-barricade = Barricar { FORM($opening, "the") }
    .detail =
        { $free ->
            [true] Grátis, com { $card }
           *[false] 1 ação
        }. São precisos { $crowd } zumbis para derrubar
offer-unbar = Liberar { FORM($opening, "the") }
offer-board = Entrar no carro
    .carrying = 1 ação, que vale também para { $other }
offer-start = Ligar o carro
    .detail = 1 ação. Pega com um { $roll } ({ $chance })
    .confirm = Se pegar, a partida acaba e você deixa { $others } para trás.
offer-leave = Sair em { $cell }
offer-rest = { $who } terminou
offer-end =
    .detail = Para { $humans }
offer-advance =
    { $attacks ->
        [0] Avançar
       *[other] Avançar e atacar
    }
    .detail =
        { $moving } em movimento, { $attacks ->
            [0] sem ataques
           *[other]
                { $attacks ->
                    [1] { $attacks } ataque
                   *[other] { $attacks } ataques
                }
        }. Encerra seu turno
offer-send =
    { $goal ->
        [human] Enviar { $count } atrás de { $target }
       *[place] Enviar { $count } { FORM($target, "to") }
    }
offer-send-all =
    { $goal ->
        [hunt] Todos caçam o mais próximo
        [hold] Todos parados
        [human] Todos atrás de { $target }
       *[place] Todos { FORM($target, "to") }
    }
    .detail = Substitui todas as ordens
offer-pick = { $zombie } em { $cell }
    .detail =
        { $where ->
            [outside] Lá fora
           *[room] Está { FORM($place, "at") }
        }. Ordem: { $goal ->
            [hunt] caçar o mais próximo
            [hold] ficar parado
            [human] ir atrás de { $target }
            [place] ir { FORM($target, "to") }
           *[cell] ir a { $target }
        }
offer-order =
    { $zombie } { $goal ->
        [hunt] atrás do mais próximo
        [hold] parado
        [human] atrás de { $target }
        [place] { FORM($target, "to") }
       *[cell] até { $target }
    }
    .detail =
        { $steps ->
            [0] Já está lá
           *[other]
                A { $steps ->
                    [1] { $steps } passo
                   *[other] { $steps } passos
                }
        }
offer-goal =
    { $goal ->
        [hunt] Atrás do mais próximo
        [hold] Ficar parado
        [human] Atrás de { $target }
        [place] Ir { FORM($target, "to") }
       *[cell] Ir a { $target }
    }
offer-smash = Arrombar { FORM($opening, "the") }
    .detail = Grátis, só neste turno
offer-raise = Erguer um { FORM($room, "at") }
    .detail = Grátis. Ele surge em { $cell } e age neste turno
