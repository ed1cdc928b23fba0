ending-not-yet = A partida ainda está rolando.
ending-won = Vitória de { $winners }.
ending-lost = Ninguém venceu.
ending-clean =
    { $who } não { $count ->
        [1] tinha
       *[other] tinham
    } a infecção.
ending-infected =
    { $who } { $count ->
        [1] tinha
       *[other] tinham
    } a infecção.
ending-score = Pontos: { $score }.
ending-placings = Classificação: { $places }.
ending-place = { $who } ({ $place })
ending-look = { $pilot } viu { $card }.
triumph-standard = Fuga com vida { $ways }, e a praga fica para trás.
triumph-doubted = Fuga com vida { $ways }. No fim, ninguém que saiu tinha a infecção.
triumph-fever = Fuga { $ways }, um passo à frente da febre. Em algum lugar pode haver cura.
triumph-by-heliport = de helicóptero
triumph-by-pier = de barco
triumph-by-bridge = pela ponte
verdict-infected = A infecção saiu da cidade com { $who }.
ending-nobody-left = Caiu o último sobrevivente.
ending-deserted = Quem saiu deixou a missão por cumprir.
ending-bombed = As bombas caíram, e Silver City ardeu.
ending-no-exit = A última saída se fechou.
ending-escort-lost = A escolta caiu sem nenhum amigo por perto.
ending-fever = A febre foi mais rápida.
sequel-infected = Agora nenhum lugar é seguro.
sequel-zombies = A cidade é dos mortos.
sequel-nobody = Ninguém saiu.
fate-fled =
    { $who } fugiu { FORM($exit, "by") }{ $holds ->
        [true] , com { $cards }.
       *[false] .
    }
fate-fled-early =
    { $who } fugiu { FORM($exit, "by") } sem { $special }{ $holds ->
        [true] , com { $cards }.
       *[false] .
    }
fate-left =
    { $who } ficou para trás{ $holds ->
        [true] , com { $cards }.
       *[false] .
    }
fate-died =
    { $who } morreu{ $holds ->
        [true] , com { $cards }.
       *[false] .
    }
fate-zombie = { $who } virou zumbi.
fate-put-down = { $who } virou zumbi, e tombou de vez.
