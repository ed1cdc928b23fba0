command-daily = Jogue o desafio de hoje: dez minutos, uma tentativa, igual para todos
    .board = Mostrar o placar deste servidor, sua sequência e os dias anteriores
daily-title = Desafio de { $date }: { $name }
daily-terms = Uma tentativa. A meta é **{ $par }**.
    .unscored = Esta partida não pontua. A meta era **{ $par }**.
daily-button-today = Jogar o de hoje
daily-button-resume = Continuar
daily-button-own = Minha partida
daily-button-unscored = Jogar sem pontuar
daily-button-board = Placar
daily-button-share = Divulgar
daily-button-export = Exportar
daily-button-before = ◀ Dia anterior
daily-button-after = Dia seguinte ▶
daily-result = { $score }, meta { $par }
daily-streak =
    🔥 { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
daily-new-best = 🏅 Recorde pessoal
daily-too-late = Terminou tarde demais para contar. A meta era { $par }.
daily-unscored = Esta partida não pontua. A meta era { $par }.
daily-sealed = Dá para rever e analisar { $when }.
daily-shared = { $name } fez { $score }. A meta é { $par }.
daily-posted = Divulgado. Sua pontuação está no placar deste servidor.
daily-copy = Copie isto onde quiser, ou use `/daily` em um servidor e divulgue lá.
daily-shared-already = Você já divulgou esse resultado neste servidor.
daily-nothing-to-share = Você não tem pontuação desse dia para divulgar.
daily-about = { $game }. A meta, que é a pontuação do computador, é { $par }.
daily-place = #{ $place } { $name } · { $score }
daily-board-empty = Ninguém deste servidor pontuou nesse dia.
daily-board-size =
    { $players ->
        [1] { $players } pessoa
       *[other] { $players } pessoas
    } ao todo
daily-your-score = Você fez { $score }.
daily-unfinished = Sua tentativa não terminou. A pontuação fecha { $when }.
daily-record = 🔥 Sua sequência: { $streak }. A maior: { $longest }.
daily-bests = Seus recordes: { $bests }
daily-best = { $name } { $score }
daily-hash = Hashes: semente { $seed }, pacote { $pack }
daily-yesterday = Ontem: { $name }, meta { $par }
daily-none = Nenhum jogo deste bot tem desafio diário.
daily-gone = Não há desafio desse dia. Cada um fica guardado por uma semana.
daily-over = Esse dia acabou, e só dá para jogá-lo sem pontuar. Use `/daily` para o de hoje.
daily-not-ready = Ainda estou testando o desafio de hoje. Use `/daily` de novo em um minuto.
daily-attempt-gone = Sua partida desse dia não está mais guardada, e a tentativa é uma só.
daily-attempt-spent = Você já teve sua tentativa de hoje, e apagar seus dados não dá outra. Poderá jogar sem pontuar { $next }.
