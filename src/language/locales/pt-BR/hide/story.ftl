story-first = { $who } ganha o sorteio inicial, fica com { $card } e começa.
story-round = **Rodada { $round }{ $last ->
        [true] , a última
       *[false] { "" }
    }.** { threat }
story-laid = { $who } baixa uma carta de zumbi, virada.
story-played =
    { $who } joga { $cards }: ruído { $noise }{ $target ->
        [true] , o maior até agora
       *[false] { "" }
    }.
story-attack = **Os zumbis atacam { $targets }** com { $cards }.
card-laid-by = { $card } (de { $who })
story-hidden = { $who } escapa, graças a { $place }.
story-found = Acham { $who } apesar de { $place }, mas não há Mordida. O abrigo se perde.
    .armed = Acham { $who } apesar de { $place }. Lutando com { $weapon }, vira { $own } contra { $zombie } do zumbi.
    .unarmed = Acham { $who } apesar de { $place }. Lutando sem arma, vira { $own } contra { $zombie } do zumbi.
story-caught = Pegam { $who } sem abrigo, mas não há Mordida.
    .armed = Pegam { $who } sem abrigo. Lutando com { $weapon }, vira { $own } contra { $zombie } do zumbi.
    .unarmed = Pegam { $who } sem abrigo. Lutando sem arma, vira { $own } contra { $zombie } do zumbi.
story-fight-won =
    { $tie ->
        [true] Empate, então { $who } derrota o zumbi.
       *[false] { $who } derrota o zumbi.
    }
story-weapon-broke = { $weapon } se quebra.
story-cornered = Só { $rescue } pode salvar { $who }.
story-fight-lost = O zumbi vence.
story-ate = { $who } come { $rescue } e vira { $flips }.
story-not-enough = Não basta.
story-looted =
    { $count ->
        [0] { $who } não acha nada.
       *[other] { $who } acha { $cards }.
    }
story-loot-gone = Não resta saque na cidade.
story-turned = **{ $who } leva uma mordida** e entra na horda{ $stars ->
        [0] .
       *[other] , largando { $stars }★ de saque.
    }
story-last-turned = **{ $who } leva uma mordida.** Não resta ninguém vivo.
