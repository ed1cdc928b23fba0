log-page = Página { $page } de { $pages }
log-empty = Ainda não aconteceu nada.
replay-frame = { $title }, { $frame } de { $frames }
export = Todas as jogadas e a semente secreta, sem nomes. `deadletter verify { $file }` refaz a partida e mostra o hash que deve estar na primeira mensagem.
stats-own = Seu histórico
stats-player = O histórico dessa pessoa neste servidor
stats-server = Este servidor
stats-none = Nenhuma partida terminada ainda.
stats-people = Só pessoas: { $score }
stats-computers = Com computadores: { $score }
stats-score =
    { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    } em { $played ->
        [1] { $played } partida
       *[other] { $played } partidas
    }
stats-server-score =
    { $played ->
        [1] { $played } partida
       *[other] { $played } partidas
    }, { $won ->
        [1] { $won } vencida
       *[other] { $won } vencidas
    } por pessoas
stats-leaders = Mais vitórias: { $leaders }
stats-alone = Solo: { $score }
stats-best = Melhor pontuação: { $best }
match-label =
    { $number }. { $title }, { $day }, { $outcome ->
        [won] vitória de { $winners }
        [lost] derrota
        [ended] interrompida
       *[running] em andamento
    }: { $players }
replay-ended = A partida foi encerrada antes do fim, e ninguém venceu.
stats-other-packs = outros pacotes
