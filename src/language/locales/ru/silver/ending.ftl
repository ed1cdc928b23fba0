ending-not-yet = Игра ещё идёт.
ending-won = Победа: { $winners }.
ending-lost = Никто не победил.
ending-clean = Без заразы: { $who }.
ending-infected = С заразой: { $who }.
ending-score = Счёт: { $score }.
ending-placings = Места: { $places }.
ending-place = { $who } ({ $place })
ending-look = { $pilot } видел, что там { $card }.
triumph-standard = Удалось уйти { $ways }, а зараза осталась в городе.
triumph-doubted = Удалось уйти { $ways }. Заражённых среди ушедших всё же не было.
triumph-fever = Удалось уйти { $ways }, на шаг опередив лихорадку. Может, где-то есть лекарство.
triumph-by-heliport = на вертолёте
triumph-by-pier = на катере
triumph-by-bridge = по мосту
verdict-infected = Зараза вырвалась из города: { $who }.
ending-nobody-left = Пал последний выживший.
ending-deserted = Ушедшие не выполнили миссию.
ending-bombed = Упали бомбы, и Силвер-Сити сгорел.
ending-no-exit = Последний выход закрыт.
ending-escort-lost = Провожатый пал, а друзей рядом не было.
ending-fever = Лихорадка оказалась быстрее.
sequel-infected = Безопасных мест больше нет.
sequel-zombies = Город принадлежит мёртвым.
sequel-nobody = Никто не выбрался.
fate-fled =
    { $who } уходит через { $exit }{ $holds ->
        [true] . На руках: { $cards }.
       *[false] .
    }
fate-fled-early =
    { $who } уходит через { $exit } без { FORM($special, "gen") }{ $holds ->
        [true] . На руках: { $cards }.
       *[false] .
    }
fate-left =
    { $who } остаётся в городе{ $holds ->
        [true] . На руках: { $cards }.
       *[false] .
    }
fate-died =
    { $who } погибает{ $holds ->
        [true] . На руках: { $cards }.
       *[false] .
    }
fate-zombie = { $who } становится зомби.
fate-put-down = { $who } становится зомби и гибнет.
