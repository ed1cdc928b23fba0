task =
    { $question ->
        [keep] escolher uma carta de zumbi
        [play] jogar duas cartas
       *[other] decidir se come { $rescue }
    }
prompt-play =
    { $pairs ->
        [1] **Sua mão só permite uma jogada.**
       *[other] **Quais duas cartas você joga?**
    }
prompt-odds-if-loudest = O risco cai se alguém fizer mais ruído.
prompt-odds-rough = Risco aproximado: zumbis escolhem cartas.
prompt-odds-rough-if-loudest = Risco aproximado; cai se outro fizer mais ruído.
prompt-forced = **Sem escolha:** você { $kept ->
        [0] não guardou nada
       *[other] guardou { $kept }
    } e comprou { $drawn }.
    .why =
        { $reason ->
            [alike] Qualquer par dá no mesmo.
            [burdens] Jogam-se duas, mais os fardos.
           *[few] Jogam-se duas por rodada.
        }
prompt-keep = **Qual carta você põe?** Todas as cartas viradas atacam quem fizer mais ruído.
prompt-eat = **Comer { $rescue }** por { more-cards }? Basta empatar.
prompt-none = Você não tem nada a decidir agora.
danger-solo =
    { $threat ->
        [1] { $threat } carta de zumbi ataca
       *[other] { $threat } cartas de zumbi atacam
    } você. Uma mordida, e você perde.
danger-alone = Só resta você, então você é o Alvo.
danger-loudest = O ataque vai para o maior ruído.
danger-first = Você é o Alvo se ninguém fizer mais ruído.
danger-louder = O ataque vai para o maior ruído: por ora, { $noise }.
danger-target = Seu ruído { $noise } é o maior até agora: você é o Alvo.
danger-behind = Última rodada, e você está { $stars }★ atrás.
danger-cornered =
    Sua melhor carta, { $own }, perdeu para o { $zombie } do zumbi. { $loses ->
        [true] A mordida é derrota.
       *[false] A mordida leva todo o saque.
    }
danger-horde =
    Última rodada: você perde se não { $survivors ->
        [1] morderem quem resta
       *[other] morderem os { $survivors } que restam
    }.
goal-solo = Chegue ao fim sem mordida
goal-horde =
    Morda { $survivors ->
        [1] quem resta
       *[other] os { $survivors } que restam
    } para vencer
goal-level = Vence o maior saque: tudo igual
goal-shared =
    { $count ->
        [2] Vence o maior saque: { $who }
       *[other] Vence o maior saque: { $count } lideram
    }
goal-leader =
    Vence o maior saque: { $you ->
        [true] você
       *[false] { $who }
    } lidera
rounds-left =
    { $left ->
        [0] Última rodada
        [1] Mais 1 rodada
       *[other]
            { $solo ->
                [true] Mais { $left } rodadas
               *[false] Máx. { $left } rodadas
            }
    }
