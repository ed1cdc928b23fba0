news-first = { $who } começa, com { $card }.
news-last-round = Começou a última rodada.
news-drew = Você comprou { $cards }.
news-laid =
    { $count ->
        [1] { $who } baixou uma carta de zumbi.
       *[other] { $who } baixaram cartas de zumbi.
    }
    .own =
        { $count ->
            [0] Você baixou uma carta de zumbi.
           *[other] Você baixou uma carta de zumbi, assim como { $who }.
        }
news-last-card = Só restava { $card } no baralho, e você a baixou.
news-sat-out = O baralho de zumbis acabou antes da sua vez, e você ficou de fora.
news-joined = Agora você é zumbi. Você vence se todos forem mordidos.
news-shorter = Com mais zumbis, o baralho dura menos rodadas.
news-in-round = Rodada { $round } · { $news }
news-in-rounds = Rodadas { $first }-{ $last } · { $news }
news-played =
    { $you ->
        [true] Você
       *[false] { $who }
    } jogou { $cards }: ruído { $noise }.
news-target =
    { $you ->
        [true] Você jogou { $cards }: ruído { $noise }, o **maior** até então.
       *[false] { $who } tem o **maior ruído** ({ $cards }: { $noise }) e encara o ataque.
    }
news-noise = Ruído: { $noises }.
    .each = { $who } { $noise }
news-attack = A horda tinha { $cards }.
    .own = A horda tinha { $cards }, com sua carta { $card }.
news-flips = Suas cartas de luta: { $own }. As do zumbi: { $zombie }. Vence a maior; o empate é seu.
news-hidden =
    Os zumbis não acharam { $you ->
        [true] você
       *[false] { $who }
    } { FORM($place, "at") }.
news-found =
    Os zumbis acharam { $you ->
        [true] você
       *[false] { $who }
    } { FORM($place, "at") }, mas não morderam.
news-caught =
    Os zumbis pegaram { $you ->
        [true] você
       *[false] { $who }
    }, mas não morderam.
news-fought =
    { $you ->
        [true] Você
       *[false] { $who }
    } repeliu um zumbi, por { $own } a { $zombie }.
    .armed =
        { $you ->
            [true] Você
           *[false] { $who }
        } repeliu um zumbi, por { $own } a { $zombie }, e quebrou { FORM($weapon, "the") }.
news-cornered =
    Um zumbi encurralou { $you ->
        [true] você
       *[false] { $who }
    }, por { $zombie } a { $own }.
news-saved =
    { $you ->
        [true]
            Você comeu { $rescue }{ $stars ->
                [0] { "" }
               *[other] { " " }(−{ $stars }★)
            }, virou mais cartas e venceu.
       *[false] { $rescue } salvou { $who } da mordida.
    }
news-bitten =
    { $you ->
        [true] Você
       *[false] { $who }
    } { $stars ->
        [0] perdeu a luta e levou uma mordida.
       *[other] levou uma mordida e largou { $stars }★.
    }
news-loot = Saque: { $gains }.
    .each = { $who } +{ $stars }★
news-own-loot =
    { $count ->
        [1]
            Sua carta de saque { $stars ->
                [0] era tralha
               *[other] valia { $stars }★
            }.
       *[other]
            Suas { $count } cartas de saque { $stars ->
                [0] eram tralha
               *[other] valiam { $stars }★
            }.
    }
    .gear =
        { $count ->
            [1] Seu saque foi { $gear }, que vale { $stars }★.
           *[other] Suas { $count } cartas de saque valiam { $stars }★, com { $gear }.
        }
