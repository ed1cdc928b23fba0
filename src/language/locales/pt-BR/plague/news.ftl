news-moved =
    { $count ->
        [1] { $humans } vai para { $cell }.
       *[other] { $humans } andam.
    }
news-held =
    { $humans } { $count ->
        [1] fica
       *[other] ficam
    } no lugar.
news-found = { $who } acha { $find }.
    .nothing = { $who } busca, mas não resta nada.
news-searched = { $who } revista { FORM($place, "the") }: { $find }.
    .also = { $place }: busca feita. { $result }
news-card = { $title }: { $text }
news-keys = { $who } acha as Chaves do carro!
news-ambush = Um zumbi salta sobre { $who }!
news-frenzy = { $who } tira { $find }: os zumbis têm { $actions } ações por um turno.
news-raise = { $who } acorda o { $find }.
news-smash = { $who } tira { $find }: a horda pode derrubar uma barricada.
news-barricade = { $who } acha { $find }: barricada grátis.
news-draw =
    { $find }! { $who } compra mais { $finds ->
        [1] { $finds } achado
       *[other] { $finds } achados
    }.
news-attack =
    .killed = { $who } mata um zumbi (🎲 { $dice }).
    .pushed = { $who } empurra um zumbi (🎲 { $dice }).
    .staggered = { $who } só balança um zumbi (🎲 { $dice }).
    .missed = { $who } erra (🎲 { $dice }).
    .turn-lost = { $who } escorrega e perde o turno (🎲 { $dice }).
    .action-lost = { $who } escorrega (🎲 { $dice }).
    .emptied = { $who } fica sem balas (🎲 { $dice }).
    .misfired = A arma de { $who } falha, mas ainda atira (🎲 { $dice }).
    .kicked-back = { $who } perde uma vida para { FORM($weapon, "the") } (🎲 { $dice }).
news-fight =
    { $kills ->
        [0] { $who } luta, mas não mata nenhum.
        [1] { $who } mata um zumbi.
       *[other] { $who } mata { $kills } zumbis.
    }
news-emptied = { $who } fica sem balas.
news-kicked-back = { $who } perde uma vida para { FORM($weapon, "the") }.
news-sprayed = Um tiro espalhado fere { $who }.
news-bitten =
    { $who } leva { $wounds ->
        [1] uma mordida
       *[other] { $wounds } mordidas
    }: { $lives ->
        [1] resta { $lives } vida
       *[other] restam { $lives } vidas
    }.
    .several = Mordidas: { $humans }.
    .one = { $who } (♥{ $lives })
news-unharmed = Nenhum ataque acerta { $humans }.
news-fainted = { $who } desmaia.
news-died = { $who } morre e se ergue como zumbi.
news-healed = { $other } se recupera até { $lives } vidas.
news-revived =
    { $other } acorda com { $lives ->
        [1] { $lives } vida
       *[other] { $lives } vidas
    }.
news-broke = Cai a barricada: { $opening }.
news-car-opened = Tudo revistado: o carro está aberto.
news-started = { $who } liga o carro!
news-stalled =
    { $tries ->
        [1] O motor engasga e morre (🎲 { $die }).
       *[other] { $tries } tentativas, e o motor não pega.
    }
news-horde =
    { $moved ->
        [true] A horda se arrasta.
       *[false] A horda fica onde está.
    }
    .grows =
        { $moved ->
            [true] A horda anda.{ " " }
           *[false] { "" }
        }{ $arrivals ->
            [1] Chega mais { $arrivals } zumbi
           *[other] Chegam mais { $arrivals } zumbis
        }.
recap-walked = Joguei por você: { $stops }.
    .one = { $who } até { $cell }
recap-held = Joguei por você: { $humans } sem sair do lugar.
recap-advanced =
    Joguei por você: { $advances ->
        [1] { $advances } avanço
       *[other] { $advances } avanços
    }.
