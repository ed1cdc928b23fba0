command-server-games = Liste as partidas abertas, as mais paradas antes, para cutucar, trocar ou encerrar (moderação)
command-server-ban = Impeça alguém de entrar em novas partidas neste servidor (moderação)
    .user = Quem barrar
command-server-unban = Deixe alguém voltar a entrar em novas partidas (moderação)
    .user = Quem liberar
command-server-log = Veja o que a moderação fez, e quem fez (moderação)
oversee =
    { $count ->
        [0] Partidas abertas
        [1] 1 partida aberta
       *[other] { $count } abertas, as mais paradas antes
    }
    .figures =
        { "**" }Últimos { $days } dias**
        Partidas: { $started } iniciadas, { $finished } terminadas, { $abandoned } abandonadas
        Pessoas: { $newcomers } novas, { $returning } de volta
    .none = Não há partida aberta neste servidor.
    .game = **{ $number }.** { $game }
    .hidden = **{ $number }.** Em um canal que você não vê
    .entry = { $number }. { $game }
    .menu = Cutucar, trocar ou encerrar…
    .log = Registro
oversee-state = Última jogada { $since }
    .waiting = Esperando { $player }, cuja vez chegou { $since }
    .paused = Em pausa, última jogada { $since }
    .lobby = Sala de { $host }, usada { $since }
oversee-seat = - { $player }
    .awaited = - **{ $player }**, cuja vez chegou { $since }
oversee-act =
    .nudge = Cutucar
    .replace = Trocar
    .remove = Tirar
    .end = Encerrar
    .replace-whom = Trocar pelo computador…
    .remove-whom = Tirar da sala…
oversee-done =
    .ended = Essa partida foi encerrada.
oversee-gone = Essa partida acabou, ou está em um canal que você não vê. `/server games` lista as abertas.
news-moderator-nudge = É uma cutucada da moderação.
ban-done = { $user } não pode mais abrir partidas, entrar nelas nem na fila neste servidor, e saiu das salas. As partidas em andamento seguem: `/server games` faz a troca.
    .already = { $user } já tem banimento. `/server unban` o retira.
unban-done = { $user } pode entrar de novo nas partidas deste servidor.
    .already = { $user } não tem banimento.
ban-yourself = Você não pode se banir.
ban-bot = Um bot não entra em partidas, então não precisa de banimento.
banned = A moderação deste servidor baniu você das novas partidas.
acts = Registro da moderação, do mais recente
    .none = A moderação ainda não fez nada.
    .games = Partidas
act =
    .end = { $who } encerrou { $game }.
    .pause = { $who } pausou { $game }.
    .resume = { $who } retomou { $game }.
    .replace = { $who } substituiu { $player } em { $game }.
    .keep = { $who } pôs o computador para guardar o lugar de { $player } em { $game }.
    .remove = { $who } tirou { $player } da sala de { $game }.
    .nudge = { $who } mandou uma cutucada em { $game }.
    .move = { $who } levou { $game } para outro canal.
    .option = { $who } mudou uma opção de { $game }.
    .start = { $who } começou { $game }.
    .computers = { $who } pôs ou tirou um computador em { $game }.
    .invite = { $who } convidou alguém para { $game }.
    .offer = { $who } ofereceu a alguém um lugar em { $game }.
    .ban = { $who } baniu { $player }.
    .unban = { $who } retirou o banimento de { $player }.
    .setup = { $who } mudou a configuração do servidor.
    .league-create = { $who } abriu uma liga.
    .league-change = { $who } mudou as opções de uma liga ou adiantou a rodada.
    .league-end = { $who } encerrou uma liga.
act-unnamed =
    .player = alguém
    .game = uma partida
