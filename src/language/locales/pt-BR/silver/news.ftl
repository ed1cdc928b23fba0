news-grounded = Sem Piloto, o helicóptero não decola.
news-walked =
    { $who } { $halted ->
        [true] para de repente em
       *[false] vai para
    } { $cell } ({ $place }).
news-checked =
    { $building }: { $barricades ->
        [0] sem barricadas
        [1] com barricadas
       *[other] { $barricades } barricadas por porta
    }.
news-unbarred =
    { $who } { $left ->
        [0] libera a porta
       *[other] tira uma barricada
    } { FORM($building, "of") }.
news-site-clear = { $place }: caminho livre.
news-site-blocked = { $place }: caminho bloqueado.
news-site-horde = { $place }: uma horda!
news-exit = { $exit }: { $card }.
news-looked = Só { $who } ({ $pilot }) viu se há helicóptero.
news-dice = 🎲 { $rolls }
news-ammo = Isso gasta { $ammo } de munição.
news-fought =
    { $hits ->
        [0] { $who } erra um zumbi.
        [1] { $who } mata um zumbi.
       *[other] { $who } mata { $hits } zumbis.
    }
news-smashed =
    { $who } { $hits ->
        [0] não quebra a barricada
        [1] quebra uma barricada
       *[other] quebra { $hits } barricadas
    } { FORM($building, "of") }.
news-bit =
    { $hits ->
        [0] { $who } avança em { $other } e erra.
        [1] { $who } morde { $other }.
       *[other] { $who } morde { $other } { $hits } vezes.
    }
news-struck =
    { $hits ->
        [0] { $who } ataca { $other } e erra.
        [1] { $who } fere { $other }.
       *[other] { $who } fere { $other } { $hits } vezes.
    }
news-bitten =
    { $who } leva { $wounds ->
        [1] uma mordida
       *[other] { $wounds } mordidas
    }: saúde { $health }.
news-dodged =
    { $count ->
        [1] Um zumbi alcança { $who }, mas erra.
       *[other] { $count } zumbis alcançam { $who }, mas erram.
    }
news-battered =
    Os mortos { $left ->
        [0] arrombam
       *[other] esmurram
    } a porta { FORM($building, "of") }.
news-appeared-street =
    { $count ->
        [1] Um zumbi sai de uma travessa.
       *[other] { $count } zumbis saem das travessas.
    }
news-appeared-indoors =
    { $count ->
        [1] Um zumbi espera
       *[other] { $count } zumbis esperam
    } { FORM($place, "at") }.
news-appeared-closet =
    { $count ->
        [1] Um zumbi salta de um armário!
       *[other] { $count } zumbis saltam dos armários!
    }
news-looted = { $who } acha { $items }.
news-traded = { $who } troca com { $other } { $gives } por { $asks }.
news-declined = { $who } recusa a troca.
news-special =
    { $who } { $person ->
        [true] agora escolta
       *[false] acha
    } { $special }.
news-cards-taken =
    { $who } recebe { $count ->
        [1] uma carta secreta
       *[other] { $count } cartas secretas
    } de Infecção.
news-cards-shown = Teste de cartas: { $shown }.
news-shows-clean = { $who } mostra limpa
news-shows-infected = { $who } mostra infectada
news-last-infected = Só resta { $who } com vida, e tem a infecção.
news-turned = { $who } vira zumbi!
news-died =
    { $rises ->
        [true] { $who } morre com a infecção, e se levanta.
       *[false] { $who } morre.
    }
news-put-down = { $who } tomba de vez.
news-fled =
    { $who } { $count ->
        [1] escapa
       *[other] escapam
    } { $exit ->
        [heliport] de helicóptero
        [pier] de barco
       *[bridge] pela ponte
    }.
news-level =
    Infecção da cidade em { $level }: { $count ->
        [1] ainda no máximo 1 zumbi novo
       *[other] até { $count } zumbis novos
    } por turno.
news-no-time-bombs = As bombas caem.
news-no-time-approaching = Motores no céu, mas ainda sem bombas.
news-round = Começa a rodada { $round }.
news-closing-in = Os mortos fecham o cerco.
news-quiet = As ruas estão quietas.
recap-walked =
    Joguei por você: { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } ({ $place }){ $kills ->
        [0] .
        [1] , e um zumbi morto.
       *[other] , e { $kills } zumbis mortos.
    }
recap-held =
    Joguei por você: { $kills ->
        [0] você ficou no lugar
        [1] um zumbi morto
       *[other] { $kills } zumbis mortos
    }.
