database-lost = Não consigo salvar nada agora, pois meu banco de dados foi movido ou trocado. Nada mudou, e os prazos estão suspensos. Quem mantém este bot precisa resolver.
database-unreachable = Não consigo acessar meu banco de dados agora, e os prazos estão suspensos. Veja `/play` daqui a um minuto: uma jogada que você acabou de fazer pode não ter sido salva.
game-damaged =
    Os dados desta partida estão corrompidos, e ela não pode continuar. { $open ->
        [true] Quem joga nela ou gerencia o servidor pode liberar o canal com `/game end`.
       *[false] Comece outra com `/game new`.
    }
the-operator = Quem mantém este bot
news-damaged = Os dados dela estavam corrompidos.
news-reverted = Os dados desta partida se corromperam, e quem mantém o bot a voltou até a última mensagem legível. As jogadas seguintes foram desfeitas, e rolagens e cartas sairão de novo. Ela não conta no histórico de ninguém.
trouble-damaged-game = A partida `{ $id }` não carrega. `deadletter games` pode encerrá-la ou voltá-la à última mensagem boa.
trouble-backup = O backup diário falhou, e os antigos foram mantidos. Vou tentar a cada hora. `deadletter backup` diz qual é o problema.
trouble-database =
    .gone =
        Os arquivos do banco foram apagados, movidos ou trocados enquanto eu rodava, então não aceito jogadas. { $rescued ->
            [true] Salvei as partidas em `backups`, com `rescued` no nome. Pare o bot, rode `deadletter restore` nesse arquivo ou no que preferir e inicie de novo.
           *[false] Reponha-os, ou pare o bot e use `deadletter restore`.
        }
    .overwritten = O banco foi sobrescrito enquanto eu rodava, então não aceito jogadas. Pare o bot, rode `deadletter restore` no backup que quiser e inicie de novo.
    .taken = Outro processo tomou meu banco, então não aceito jogadas. Pare um de nós.
    .damaged = Parte do arquivo do banco está corrompida. Pare o bot, rode `deadletter restore` no último backup e inicie de novo.
    .locked = Outro programa travou o banco, e as jogadas não podem ser salvas. Feche-o, e eu continuo.
    .full = O disco está cheio, e as jogadas não podem ser salvas. Libere espaço, e eu continuo.
    .unwritable = O disco recusa gravações, e as jogadas não podem ser salvas. Confira o disco e quem pode gravar no banco.
    .unreachable = Não consigo acessar o PostgreSQL, por isso não aceito jogadas. Continuo quando ele voltar.
