option-rated = Ranqueada
    .summary = O resultado mexe no ranking. Sem dicas e com opções travadas
lobby-rated = **Partida ranqueada.** Sem dicas, opções travadas, e quem sai fica em último.
    .alone = **Partida ranqueada,** quando entrar uma segunda pessoa. Sem dicas, opções travadas, e quem sai fica em último.
    .computers = **Não ranqueada,** pois há um computador na mesa.
    .pack = **Não ranqueada,** pois o pacote não é um dos incluídos.
command-game-new-rated = Valendo ranking: sem dicas, e as opções travam quando alguém entra
rated-needs-game = Escolha também `game` para abrir uma partida ranqueada.
rated-needs-server = O ranking é de cada servidor, então uma partida por DM não é ranqueada.
options-locked =
    { $lobby ->
        [true] As opções estão travadas. Para mudá-las, quem organiza precisa desligar Ranqueada.
       *[false] As opções desta partida estão travadas.
    }
news-rated =
    { $rated ->
        [true] { $who } tornou a partida ranqueada: sem dicas, opções travadas, e quem sai fica em último.
       *[false] { $who } destravou as opções, então a partida não será ranqueada.
    }
news-played-out = O tempo acabou. O computador vai terminar a partida por todos.
ratings-own = Sua reputação aqui
ratings-player = A reputação dessa pessoa aqui
nth = { $place }º
rating-ranked = **{ $game }: { $rating }** ({ $change }), { $place } lugar de { $count }
rating-provisional = **{ $game }: { $rating }** ({ $change }), entra no ranking após mais { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
rating-form = Últimos resultados: { $results }
    .won = vitória
    .lost = derrota
    .left = saída
rating-leaders = Melhores daqui: { $leaders }
    .one = { $name } ({ $rating })
reliability = **Assiduidade: { $share }%** de { $turns ->
        [1] { $turns } turno jogado
       *[other] { $turns } turnos jogados
    } em até um dia
    .missed = Prazos perdidos: { $missed }. Partidas abandonadas: { $left } de { $games }.
ratings-none = Nenhuma partida ranqueada ainda. `/game new rated:True` abre uma.
button-totals = Vitórias e partidas
