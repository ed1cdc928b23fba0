server-only = Isso só funciona em um servidor, não por DM.
managers-only = Isso é para quem tem a permissão **Gerenciar servidor**.
moderators-only = Isso é para a moderação deste servidor.
thread-numbered = { $game } #{ $number }
thread-opening = **{ $game }**: { $tagline }
thread-notices = Achar uma partida
    .opening = As salas abertas aparecem aqui. Abra a sua com `/game new`.
news-began = A partida começou, com { $players }.
