command-review = Veja se uma partida terminada foi sorte, e onde ela virou
button-review = Análise
review-too-soon = Uma partida só pode ser analisada depois que acaba.
review-none = Esta partida não tem análise.
review-too-long = Esta partida tem mais de { $limit } jogadas, o que é demais para analisar.
review-other-rules = Esta partida não se repete igual com as regras de hoje, então não dá para analisá-la direito. `/replay` e `/log` ainda a mostram.
review-reverted = Esta partida voltou a um turno anterior após uma falha, então não dá para analisá-la direito. `/replay` e `/log` ainda a mostram.
review-verdict =
    .cursed = Muito azar
    .unlucky = Azar
    .even = Sorte média
    .lucky = Sorte
    .charmed = Muita sorte
    .none = Sem dados
review-margin =
    .above = { $verdict }, +{ $by }
    .below = { $verdict }, −{ $by }
review-seat = { $who }: { $verdict }
review-total =
    { $won ->
        [1] { $won } bom resultado
       *[other] { $won } bons resultados
    } em { $tries }; esperado: { $expected }
    .none = Não houve rolagem nem compra de chances conhecidas.
review-ended = A partida foi encerrada antes do fim.
review-others = Outra pessoa…
review-picture = Foi sorte?
    .good = Acima da chance
    .even = Faixa normal
    .bad = Abaixo dela
    .flag = Jogada a rever
    .caption = A sorte de cada pessoa como uma linha ao longo da partida. Ela sobe quando dados e cartas superam as chances, e desce quando não.
review-choices = O computador teria jogado diferente em:
    .none = O computador não tem jogada claramente melhor a mostrar.
review-choice = Ele avalia melhor a posição que vem depois.
    .played =
        { $own ->
            [true] Você
           *[false] { $who }
        } escolheu { $move }
    .better = O computador escolheria { $move }
    .caveat =
        Ele só sabia o que { $own ->
            [true] você
           *[false] { $who }
        } sabia, e pode errar.
review-back = Voltar à sorte
review-try = Tentar daqui
    .again = Tentar de novo
    .notice = Treino: sorte nova, o oculto redistribuído, e computadores nos outros lugares.
    .over = Foi um treino, então não conta em nenhum histórico.
