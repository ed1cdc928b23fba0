alert =
    .began = Estou com um problema: { $subject }.
    .cleared = O problema passou: { $subject }.
    .passed = Tive um problema, que já passou: { $subject }.
alert-subject =
    .database = o banco de dados
    .disk = o disco
    .backup = os backups
    .gateway = a conexão com o Discord
    .rest = os pedidos ao Discord
    .damaged-game = uma partida salva
    .clock = o relógio desta máquina
alert-at-the-time = Não consegui falar com você na hora. Eu teria dito isto:
alert-more = Há mais { $count } no log.
trouble-clock =
    O relógio desta máquina está cerca de { $gap } { $fast ->
        [true] adiantado
       *[false] atrasado
    } em relação ao do Discord. O jogo segue, mas o horário de silêncio e as horas que mostro estão errados. Acertá-lo não custa o turno de ninguém.
