status-lobby = Na sala, esperando quem organiza começar.
status-paused =
    .players = Em pausa. Quem joga pode usar `/game resume`.
    .channel = Em pausa, pois não consegui escrever no canal. Quem joga pode usar `/game resume` lá, ou `/game move` em outro.
    .empty = Em pausa, pois só sobraram computadores. Quem passou o lugar pode pegá-lo de volta com `/game reclaim`.
status-seat =
    { $away ->
        [true] { $who }, ausente, volta { $back }
       *[false] { $who }
    }
status-awaited = **{ $who }** precisa { $task }. A espera começou { $since }.{ $away ->
        [true] { " " }Está ausente e volta { $back }.
       *[false] { "" }
    }
status-deadline = O computador assume { $when }.
status-reposted =
    A mensagem { $lobby ->
        [true] da sala
       *[false] do tabuleiro
    } tinha sido apagada, então vou enviá-la de novo.
games = Suas partidas
    .none = Você não está em nenhuma partida.
    .in-channel = { $title } em <#{ $channel }>
    .in-dm = { $title } na nossa DM
    .lobby = { $game } · na sala
    .kept = { $game } · o computador guarda seu lugar: use `/game reclaim` lá
    .paused = { $game } · em pausa
    .yours = { $game } · **sua vez**, começou { $since }
    .waiting = { $game } · esperando { $who }
    .more = E mais { $count }.
ask-leave = O computador joga no seu lugar até você pegá-lo de volta com `/game reclaim`.
    .yes = Passar o lugar
ask-close = Fechar esta sala?
    .yes = Fechar
ask-end = Encerrar { $game } para todos? Ninguém vence, e não dá para retomar.
    .yes = Encerrar a partida
ask-replace = Trocar { $player } pelo computador? O lugar não poderá ser retomado.
    .yes = Trocar
ask-keep = { $player } está ausente e continua com o lugar. Deixar o computador jogar até a volta?
    .yes = Deixar jogar
vote-failed = Seu voto foi contado, e a proposta foi rejeitada.
ask-vote = Você não organiza a mesa, então isto abre uma votação.
cancelled = Nada mudou.
done = Feito.
vote-counted = Seu voto foi contado. { news-votes-needed }
nudged = Cutuquei { $who }. O aviso chega conforme as configurações de cada um, nunca no horário de silêncio.
seat-handed-over = O computador está no seu lugar. `/game reclaim` o devolve.
seat-offered = O lugar foi oferecido. Nada muda até a pessoa aceitar.
game-moved = { $game } agora continua neste canal.
