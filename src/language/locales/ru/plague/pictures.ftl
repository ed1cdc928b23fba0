caption-board = Дом и машина, вид сверху.
caption-panel = Часть поля, о которой вас спрашивают; отмечены ваши ходы и цель.
caption-ending = Плакат: { $winners }. На нём путь каждого человека, находки по раундам и три переломных момента.
caption-hand = Ваши фигуры и их вещи.
caption-turn =
    { $side ->
        [humans] { $heading }: ходят люди.
        [zombies] { $heading }: ходят зомби.
       *[neither] { $heading }.
    }
caption-human = { $who }: { $condition }.
caption-totals =
    Зомби: { $zombies }; осталось обыскать { $places ->
        [one] { $places } место
        [few] { $places } места
       *[other] { $places } мест
    }.
banner-zombies-win = Победа зомби
banner-humans-win = Победа людей
banner-search = Обыскать: { $places }
banner-get-to-car = Скорее к машине
banner-start-car = Заводите машину
banner-hand = Ваши вещи
banner-horde = Ваша орда
goal-search =
    Обыщите ещё { $places ->
        [one] { $places } место
        [few] { $places } места
       *[other] { $places } мест
    } и уезжайте
goal-keys = Возьмите ключи и уезжайте
goal-car = Сядьте в машину и выбросьте 6
goal-horde =
    { $humans ->
        [1] Свалите последнего человека
       *[other] Свалите всех людей: их { $humans }
    }
goal-rivals =
    Им — ещё { $places ->
        [one] { $places } обыск
        [few] { $places } обыска
       *[other] { $places } обысков
    } и машина
goal-car-open = Им осталось завести машину
poster-finds = Находки по раундам
poster-escaped = Спасение
poster-sealed = В убежище
poster-left = Без машины
poster-overrun = В осаде
poster-winners =
    { $count ->
        [1] Побеждает
       *[other] Побеждают
    } { $players }.
label-prospect = { $who }: { $odds }
label-human = { $who } { $lives }/{ $full }
label-car-door = дверца
label-empty-gun = Пусто
label-no-cards = Карт нет
label-down = Лежит
label-dead = Гибель
label-unarmed = Без оружия
cover-tagline = Обыщите дом и заведите машину. Один из вас — орда.
cover-players = 2–6 игроков
cover-editions = Клетки или гексы
