ending-won = { $town } resistiu até a Guarda Nacional chegar, no turno { $turn }.
    .title = Você venceu
ending-lost = Eles invadiram no turno { $turn }. A Guarda Nacional viria no turno { $due }.
    .title = Os Zeds vencem
    .breach = { $zeds } invadiram pela estrada { FORM($road, "of") } no turno { $turn }. A Guarda viria no turno { $due }.
ending-no-defence = As unidades no Centro não os detêm.
ending-result = **{ $title }.** { $verdict }
ending-epilogue = { $score } pontos: **{ $title }.** { $text }
ending-score = Pontos: **{ $score }** ({ $sheet }).
ending-points = { $what } { $points }
ending-kills =
    { $count ->
        [1] { $count } unidade de Zeds destruída
       *[other] { $count } unidades de Zeds destruídas
    }.
scored-units = unidades de pé
scored-camp = grupos no acampamento
scored-folk = outros Refugiados e Aldeões vivos
scored-antidote = o Antídoto
scored-stores = cada cinco Provisões e Munições
scored-chaos = casas em Caos
scored-short = turnos até a Guarda
scored-won = manter a cidade
scored-turns = turnos vividos
scored-kills = Zeds destruídos
scored-research = Pesquisa
scored-heroes = Heróis vivos
