server-only = Isso só funciona em um servidor, não por DM.
managers-only = Isso é para quem tem a permissão **Gerenciar servidor**.
moderators-only = Isso é para a moderação deste servidor.
thread-numbered = { $game } #{ $number }
thread-hosted = { $game } #{ $number } com { $host }
thread-opening = Esta postagem é para uma partida de **{ $game }**.
thread-notices = Achar uma partida
    .opening = As salas abertas aparecem aqui. Abra a sua com `/game new`.
tag =
    .lobby = Aberta
    .running = Em jogo
    .over = Encerrada
game-barred = Este servidor não joga { $game }. `/game new` mostra os jogos permitidos.
pack-barred = Este servidor não permite esse pacote. Escolha outro.
too-many-lobbies =
    Neste servidor você pode organizar { $limit ->
        [1] uma sala
       *[other] { $limit } salas
    } por vez. Comece ou deixe antes a de <#{ $channel }>.
home-refused = O Discord não me deixou abrir um tópico no canal base deste servidor. Quem gerencia pode ver o motivo em `/server setup`. Para jogar aqui, acrescente `thread:False`.
lobby-ping = { $role } **{ $host }** procura gente para { $title } em <#{ $channel }>.
news-began = A partida começou, com { $players }.
button-open-games = Todas as partidas abertas
result-players = Jogaram: { $players }.
button-see-game = Ver a partida
