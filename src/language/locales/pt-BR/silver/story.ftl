story-briefed = Silver City caiu nas mãos dos mortos, e os bombardeiros estão a caminho. { $goal }
story-picked = { $who } é { $character }.
story-started =
    { $grounded ->
        [true] **Ninguém sabe pilotar**, então o helicóptero não é saída. { $who } começa.
       *[false] { $who } começa.
    }
story-walked =
    { $who } { $halted ->
        [true] para de repente em
       *[false] vai para
    } { $cell } ({ $place }).
story-waited = { $who } fica no lugar.
story-pushed = { $who } empurra { $other } para { $cell }.
story-checked =
    { $who } testa a porta { FORM($building, "of") } (🎲 { $roll }): { $barricades ->
        [0] sem barricadas
       *[other]
            { $barricades ->
                [1] { $barricades } barricada
               *[other] { $barricades } barricadas
            } em cada porta
    }.
story-opened = { $who } abre a porta { FORM($building, "of") }.
story-indoor-card =
    Carta de Interior: *{ $card }*, { $boxes ->
        [0] sem caixas novas
       *[other]
            com { $boxes ->
                [1] { $boxes } caixa
               *[other] { $boxes } caixas
            } para saquear
    }.
story-barricaded = { $who } barrica a porta { FORM($building, "of") }.
story-unbarred = { $who } tira uma barricada da porta { FORM($building, "of") }. { story-barricades-left }
story-barricades-left =
    { $left ->
        [0] Não resta nenhuma.
        [1] Resta 1 barricada.
       *[other] Restam { $left } barricadas.
    }
story-attacked =
    { $who } { $manner ->
        [teeth] avança em { $target } (🎲 { $rolls })
        [fists] soca { $target } (🎲 { $rolls } no d8)
        [swing] golpeia { $target } com { $weapon } (🎲 { $rolls } no d8)
       *[fire] alveja { $target } com { $weapon } (🎲 { $rolls } no d8)
    } e { $struck ->
        [zombie] **o mata**
        [door] a quebra
        [player] **causa 1 ferimento**
       *[nothing] erra
    }{ $ammoSpent ->
        [0] .
       *[other] , gastando { $ammoSpent } de munição.
    }
story-barricade = a barricada da porta { FORM($building, "of") }
story-healed =
    { $who } usa um curativo{ $self ->
        [true] { "" }
       *[false] { " " }em { $patient }
    }: saúde { $health }.
story-fed = { $who } come: saúde { $health }.
story-site-horde = { $place }, em { $cell }: **uma horda**.
story-site-clear = { $place }, em { $cell }: caminho livre.
story-site-blocked = { $place }, em { $cell }: **caminho bloqueado**.
story-exit-revealed = **A carta { FORM($exit, "of") } é revelada: { $card }.**
story-looked = { $who } espia o heliponto, e pode contar o que há lá. Ou mentir.
story-heliport-seen = Segredo: { $pilot } vê { $card }.
story-packed = { $who } trouxe { $items }.
story-looted = { $who } abre uma caixa. *{ $card }*: { $items }.
story-looted-zombie = { $who } abre uma caixa. *{ $card }*!
story-looted-nothing = { $who } abre uma caixa. Está vazia.
story-equipped = { $who } empunha { $weapon }.
story-bare-handed = { $who } fica de mãos nuas.
story-dropped = { $who } joga fora { $item }.
story-supplied =
    { $count ->
        [0] Munição para ninguém.
       *[other] Munição para { $who }.
    }
story-gave = { $who } dá { $ware } a { $other }.
story-took = { $who } pega { $ware } do corpo de { $other }.
story-offered = { $who } oferece a { $other } { $gives } por { $asks }.
story-traded = { $who } aceita.
story-declined = { $who } recusa.
story-withdrew = { $who } desiste da troca.
story-special-taken = **{ $who } { $person ->
        [true] agora escolta
       *[false] acha
    } { $special }.**
story-zombie-at = um novo { $zombie } em { $cell }
story-appeared-street =
    { $count ->
        [1] Um zumbi sai de uma travessa sem vigia
       *[other] { $count } zumbis saem de travessas sem vigia
    }: { $where }.
story-appeared-indoors =
    Há { $count ->
        [1] um zumbi
       *[other] { $count } zumbis
    } lá dentro: { $where }.
story-appeared-closet =
    { $count ->
        [1] Um zumbi salta
       *[other] { $count } zumbis saltam
    }: { $where }.
story-appeared-horde =
    { $count ->
        [1] Um zumbi se vira
       *[other] { $count } zumbis se viram
    } para olhar: { $where }.
story-appeared-event =
    { $count ->
        [1] Chega um zumbi
       *[other] Chegam { $count } zumbis
    }: { $where }.
story-shambled =
    { $count ->
        [1] { $zombie } se arrasta para perto.
       *[other] { $count } zumbis se arrastam para perto.
    }
story-mauled =
    { $zombies } { $count ->
        [1] ataca
       *[other] atacam
    } { $who } (🎲 { $rolls }): **{ $wounds ->
        [1] { $wounds } ferimento
       *[other] { $wounds } ferimentos
    }**, saúde { $health }.
story-missed =
    { $count ->
        [1] { $zombies } ataca { $who } (🎲 { $rolls }) e erra.
       *[other] { $zombies } atacam { $who } (🎲 { $rolls }) e erram.
    }
story-battered = Os mortos esmurram a porta { FORM($building, "of") } (🎲 { $rolls }). { story-barricades-left }
story-haunted =
    O fantasma de { $who } { $spares ->
        [true] afasta a horda de
       *[false] atiça a horda contra
    } { $other }.
story-drifted =
    { $count ->
        [1] { $count } zumbi à toa vai
       *[other] { $count } zumbis à toa vão
    } embora.
story-cards-drawn = { $who } recebe **{ infection-cards }**, em segredo.
story-cards-passed = { $who } recebe **{ infection-cards }** de { $other }, em segredo.
story-card-seen = Só você sabe: você recebeu { $cards }.
story-cards-called = Teste de cartas para { $who }: é preciso mostrar uma carta de Infecção.
story-cards-shown = Cartas na mesa: { $shown }.
story-shows-clean = { $who } mostra limpa
story-shows-infected = { $who } mostra **infectada**
story-turned = **{ $who } { $willing ->
        [true] mostra uma carta infectada e vira
       *[false] vira
    } zumbi.**
story-last-infected = Só resta { $who } com vida, e tem a infecção. A partida acaba antes da sua chance de virar, então vira agora.
story-put-down = **{ $who } tomba de vez** em { $cell }.
story-died = **{ $who } morre** em { $cell }{ $holds ->
        [true] , com { $cards }.
       *[false] .
    }{ $rises ->
        [true] { " " }O corpo se levanta.
       *[false] { "" }
    }
story-fled = **{ $who } { $count ->
        [1] foge
       *[other] fogem
    } { $exit ->
        [heliport] de helicóptero
        [pier] de barco
       *[bridge] pela ponte
    }.**
story-round = **Rodada { $round }: o nível de infecção sobe para { $level }.** As travessas sem vigia trazem até { $zombies ->
        [1] { $zombies } zumbi
       *[other] { $zombies } zumbis
    } por turno.
story-event-applied = Evento: **{ $name }.** { $flavour } { $effect }
story-event-redrawn = Evento: **{ $name }.** Essa saída já foi vista, então sai outro.
story-event-void = Evento: **{ $name }.** Essa saída está fechada, e nada acontece.
story-no-time-bombs = **Bombas lançadas!**
story-no-time-approaching = Carta Sem Tempo: motores no céu, mas ainda sem bombas.
