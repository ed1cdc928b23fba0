alert =
    .began = Есть неполадка: { $subject }.
    .cleared = Неполадка устранена: { $subject }.
    .passed = Была неполадка, но уже прошла: { $subject }.
alert-subject =
    .database = база данных
    .disk = диск
    .backup = резервные копии
    .gateway = связь с Discord
    .rest = запросы к Discord
    .damaged-game = сохранённая игра
    .clock = часы этого компьютера
alert-at-the-time = Тогда связаться с вами не удалось. Вот то сообщение:
alert-more = В журнале есть ещё { $count }.
trouble-clock =
    Часы этого компьютера { $fast ->
        [true] спешат
       *[false] отстают
    } относительно Discord, разница — примерно { $gap }. Игра идёт, но тихие часы и время в сообщениях неверны. Если поправить часы, никто не потеряет ход.
