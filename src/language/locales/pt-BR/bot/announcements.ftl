sentences = { $before } { $next }
news-lines = { $lines }
news-as-stored = { $before }{ $who }{ $after }
news-waiting = { $game } está esperando { $player } { $task }.
news-deadline = O computador joga este turno { $when }.
news-last-reminder = Este é o último lembrete. A partida fica guardada.
news-nudge = É uma cutucada de { $sender }.
news-other-games =
    { $count ->
        [1] Outra partida sua também está
       *[other] Outras { $count } partidas suas também estão
    } esperando: veja `/games`.
news-other-deadline = O primeiro prazo lá vence { $when }.
plan-stopped = Seu plano “{ $plan }” parou. { $reason }
    .unnamed = Seu plano parou. { $reason }
plan-upgraded = O bot foi atualizado.
news-started = { $who } começou a partida, com { $players }.
news-host = Agora quem organiza a mesa é { $host }.
news-host-silent = { $silent } não aparece há três dias, então { $host } passa a organizar a mesa e pode começar a partida.
news-lobby-full = A sala lotou. { $host } já pode tocar em Começar.
news-lobby-idle = Faz tempo que ninguém usa esta sala. Ela fecha { $when }, a menos que alguém entre, mude uma opção ou comece.
news-lobby-lapsed = Esta sala fechou por falta de uso. `/game new` abre outra.
news-removed = { $who } tirou uma pessoa desta sala.
news-handed-over = { $leaver } passou o lugar para { $heir }.
news-left-server = { $leaver } saiu do servidor, e { $heir } fica com o lugar.
news-data-deleted = Uma pessoa apagou os próprios dados, e { $heir } fica com o lugar.
news-deserted = Sem nenhuma pessoa na mesa, a partida está pausada.
news-reclaimed = { $owner } pegou o lugar de volta do computador.
news-returned = { $owner } voltou e retomou o lugar.
news-away = { $player } está ausente e volta { $until }. Os turnos esperam, a menos que o computador guarde o lugar até lá.
news-kept = { $who } passou o lugar de { $leaver } para { $heir }, que o devolve { $until }.
news-kept-seat-lost = O lugar não está mais guardado para { $owner }.
news-abandoned = Não sobrou ninguém para jogar.
news-seat-offered = { $who } oferece o lugar de { $holder } a outra pessoa, que precisa aceitar.
news-substituted = { $heir } entra no lugar de { $leaver }.
news-replaced = { $who } trocou { $leaver } por { $heir }. Quem organiza pode oferecer o lugar a alguém com `/game substitute`.
news-asks-to-close = { $voter } pede para fechar esta sala.
news-asks-to-end = { $voter } pede para encerrar esta partida.
news-asks-to-pause = { $voter } pede para pausar esta partida.
news-asks-to-resume = { $voter } pede para retomar esta partida.
news-asks-to-replace = { $voter } pede para trocar { $player } pelo computador.
news-asks-to-keep = { $voter } pede que o computador guarde o lugar até { $player } voltar.
news-vote-open = Há uma votação aberta.
news-votes-needed =
    { $missing ->
        [1] Falta { $missing } voto
       *[other] Faltam { $missing } votos
    }, ou o aval de quem organiza.
news-vote-count = Até agora, { $yes } a favor e { $no } contra. { news-votes-needed }
news-voted =
    { $voter } votou { $answer ->
        [yes] a favor
       *[no] contra
    }.
news-vote-over =
    A votação para { $proposal ->
        [end] encerrar a partida
        [pause] pausar
        [resume] retomar
        [keep] guardar um lugar
       *[replace] substituir alguém
    } { $outcome ->
        [carried] foi aprovada.
        [failed] foi rejeitada.
       *[closed] foi encerrada.
    }
news-option = { $who } mudou { $option } para: { $value }.
news-paused = { $who } pausou a partida: sem jogadas, lembretes nem prazos até alguém usar `/game resume`.
news-resumed = { $who } retomou a partida.
news-ended =
    ## Fim de jogo
    A partida de { $game } foi encerrada antes do fim, e ninguém venceu. { $why }
news-ended-by = { $who } a encerrou.
news-closed = { $who } fechou esta sala.
news-finished = A partida de { $game } acabou. A última mensagem diz quem venceu.
news-rematch = { $who } abriu uma revanche. Toque em Entrar na sala para jogar de novo.
news-channel-paused = A partida foi pausada, pois não consegui escrever no canal.
news-channel-lost = Não consigo mais escrever no canal desta partida. Ela está pausada e nada se perdeu. Use `/game move` em outro canal do servidor para continuar lá, ou `/game resume` no antigo quando eu puder escrever nele.
news-lobby-lost = Não consigo escrever no canal desta sala, então a fechei. Use `/game new` em outro.
news-server-lost = Fui removido do servidor desta partida, que está pausada. Ela continua se me convidarem de volta. Senão, as partidas do servidor são apagadas { $when }.
news-channel-stalled = O Discord falha sempre que escrevo no canal desta partida. Ela está pausada, nada se perdeu, e continua sozinha quando uma mensagem passar. `/game move` em outro canal pode ser mais rápido.
news-back = Estou de volta, e a partida também.
news-moved = { $who } levou { $game } para <#{ $channel }>.
news-moved-away = { $who } levou { $game } daqui para <#{ $channel }>.
news-computer-stuck = O computador não conseguiu jogar, e a partida está pausada. `/game resume` tenta de novo. Para quem mantém o bot: tarefa { $job } no log.
