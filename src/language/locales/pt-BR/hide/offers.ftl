offer-burdens = Jogar seus fardos
offer-play = { $cards } · risco { $chance }
    .brief = { $cards } · { $chance }
    .tight = { $cards } { $chance }
    .detail =
        { stance.opening }{ $takesTarget ->
            [true] . Seu ruído vira o maior
           *[false] { "" }
        }
offer-commit = { stance.opening }. Jogadas na sua vez
offer-later = Decidir na minha vez
    .detail = Recolhe as cartas que você adiantou
offer-keep = Atacar com { $card }
offer-eat = Comer { $rescue } · { $chance } de viver
    .detail = Vire { more-cards } para igualar o { $best } do zumbi. Custa { $stars }★
offer-succumb = Levar a mordida
    .detail =
        { $loses ->
            [true] Você perde a partida
           *[false] Você perde todo o saque e entra na horda
        }
    .confirm =
        { $loses ->
            [true] Você vai levar a mordida e perder a partida.
           *[false] Você vai levar a mordida, perder todo o saque e entrar na horda.
        }
layout-others = Outros pares…
layout-all-pairs = Comparar os { $count } pares
