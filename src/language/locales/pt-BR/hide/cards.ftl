survivor-label =
    { $card } ({ $kind ->
        [hiding] abrigo { $value }
        [weapon] luta { $value }
        [scavenge] saque { $value }
       *[burden] fardo
    })
survivor-effect =
    { $kind ->
        [hiding] Só Busca { $value } ou mais acha você
        [weapon]
            Vire { $value ->
                [1] { $value } carta
               *[other] { $value } cartas
            } em uma luta
        [scavenge]
            Compre { $value ->
                [1] { $value } carta
               *[other] { $value } cartas
            } de saque às cegas
       *[burden] Tem de ser jogada, como carta extra
    }
stance =
    { $hide ->
        [0] sem abrigo
       *[other] abrigo { $hide }
    }, { stance-figures }
    .opening =
        { $hide ->
            [0] Sem abrigo
           *[other] Abrigo { $hide }
        }, { stance-figures }
stance-figures =
    { $loot ->
        [0] luta { $flips }, ruído { $noise }
       *[other] luta { $flips }, saque { $loot }, ruído { $noise }
    }
zombie-label =
    { $kind ->
        [seek] Busca { $value }
        [bite] Mordida { $value }
       *[hunter] Caçador
    }
zombie-effect =
    { $kind ->
        [seek] Acha um alvo com abrigo { $value } ou menos
        [bite]
            Luta com { $value ->
                [1] { $value } carta
               *[other] { $value } cartas
            } contra o alvo achado
       *[hunter] O próximo em ruído também é atacado
    }
gear-power =
    { $power ->
        [quiet] Você faz { $amount } a menos de ruído
        [rescue]
            Coma ao perder uma luta para virar mais { $amount ->
                [1] { $amount } carta
               *[other] { $amount } cartas
            }
        [extraLoot] Compre { $amount } de saque a mais na rodada em que vasculhar
       *[bareHands] Sem arma, você vira { $amount } cartas, e não 1
    }
rescue-unnamed = comida
loot-label =
    { $stars ->
        [0] { $card } (tralha)
       *[other] { $card } ({ $stars }★)
    }
wealth =
    { $pieces ->
        [0] { $stars }★
       *[other] { $stars }★ com { $gear }
    }
more-cards =
    mais { $flips ->
        [1] uma carta
       *[other] { $flips } cartas
    }
best-flip = **{ $number }**
copies =
    { $copies ->
        [1] { $card }
       *[other] { $card } ×{ $copies }
    }
