offer-pick = ♥{ $health }, ⚡{ $stamina }. { $skill }
offer-victim = Жертва — { $who }
offer-tie-player = { $character }, здоровье { $health }
offer-tie-zombie = Сначала { $zombie }
offer-tie-zombie-at = На { $cell }
cell-and-place = { $cell }, { $place }
offer-walk-early = { $title } ещё в городе: закончите ход на мосту — проиграете.
group-head-for = Куда идти
offer-walk-also = { $way }. По пути: { $buildings }
offer-walk =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    } { $direction }{ $zombies ->
        [0] { "" }
       *[other] , рядом { $zombies } зомби
    }
offer-walk-to = { $cell }, { $way }
offer-board-heliport = Сесть в вертолёт
offer-board-pier = Сесть в катер
offer-board-bridge = На мост
offer-towards-every-exit = К выходам
offer-towards-exits =
    { $count ->
        [1] Ближе { FORM($exits, "to") }
       *[other] К выходам: { $exits }
    }
offer-into = Войти: { $building }
offer-to-door = К двери { FORM($building, "gen") }
offer-towards-player = К игроку: { $who }
offer-next-to = Вплотную: { $who }
offer-towards = В сторону { FORM($building, "gen") }
offer-fetch = Забрать { FORM($special, "acc") }
offer-close-in = Подойти к { $zombie }
offer-to-body = К телу ({ $character })
offer-push = Толкнуть на { $cell }: { $who }
offer-push-cost =
    { $cost }⚡: { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    } и толчок
offer-push-out = { $who } лишится места на борту.
group-doors = Двери
offer-check-cost = Даром. Узнать, завалена ли дверь, не открывая
offer-check = Проверить { FORM($building, "acc") }
offer-open = Открыть { FORM($building, "acc") }
offer-open-explored = Даром. Внутри уже были
offer-open-spent = Даром. Но на бой с теми, кто внутри, сил не осталось
offer-open-checked = Даром. Внутри ящики и зомби
offer-open-unchecked = Даром. Половина дверей завалена. Внутри ящики и зомби
offer-barricade-cost = 1⚡. Закрывает путь и обзор, своим тоже
offer-clear = Разобрать баррикаду
offer-barricade = Завалить дверь { FORM($building, "gen") }
offer-clear-cost = { $cost }⚡, без броска. На двери { FORM($building, "gen") } { barricades }
offer-smash =
    { $repeated ->
        [true] Ломать баррикаду
       *[false] Удар по баррикаде
    }
offer-attack =
    { $repeated ->
        [true] Бой
       *[false] Атака
    }: { $target }
offer-attack-cost =
    { $fellow ->
        [true] Это живой игрок!
       *[false] { $cell }.
    } { $repeated ->
        [true]
            До попадания: { $odds } за { $tries ->
                [one] { $tries } попытку
                [few] { $tries } попытки
               *[other] { $tries } попыток
            }, по 1⚡
       *[false] Одна попытка: { $odds }, 1⚡
    }
offer-attack-fellow = { $who } — живой игрок. Попадание отнимет 1 здоровье.
offer-show-clean = Показать чистую
offer-show-clean-cost = Она уйдёт в сброс, а вы останетесь собой
offer-show-infected = Показать заражённую
offer-show-infected-cost = Вы станете зомби
offer-show-infected-warning = Вы станете зомби до конца игры, без дарового укуса. Можно показать чистую карту.
offer-turn = Стать зомби
offer-turn-cost = 1⚡. Уйти из города будет нельзя
offer-turn-warning = Все увидят, что вы заражены. Вы навсегда станете зомби и победите, только если уйдёт заражённый или не уйдёт никто, пока есть открытый выход.
offer-bite = Обратиться и укусить: { $who }
offer-bite-cost =
    1⚡. Шанс ранить{ $passes ->
        [true] { " " }и передать остальные карты
       *[false] { "" }
    }: { $odds }
offer-haunt =
    { $spares ->
        [true] Щадить
       *[false] Травить
    }: { $who }
offer-haunt-cost =
    Ближайший к цели зомби каждый раунд действует на раз { $spares ->
        [true] меньше
       *[false] больше
    }
offer-feed = Поесть
offer-feed-cost = 1⚡. Возвращает 1 здоровье
offer-heal = Применить аптечку
offer-heal-other = Лечить: { $who }
offer-heal-cost =
    1⚡. Здоровье +{ $gain }{ $buysTime ->
        [true] { " " }и одна чистая карта
       *[false] { "" }
    }
offer-loot = Открыть ящик
offer-loot-cost = 1⚡. Здесь ещё { boxes }
offer-fists = Драться кулаками
offer-equip-empty = Даром. Патронов у вас нет
offer-leave-cost = Вещь пропадёт насовсем
offer-drop-cost = Подобрать её никто не сможет
offer-drop-too-small = Одного этого места не хватит
offer-equip = Взять { FORM($weapon, "acc") }
offer-equip-cost = Даром; { $arms }
offer-leave = Оставить { FORM($item, "acc") }
offer-drop = Выбросить { FORM($item, "acc") }
offer-drop-makes-room = Освободит место под { FORM($item, "acc") }
offer-give = Отдать { FORM($ware, "acc") } → { $who }
offer-give-cost =
    { $cost ->
        [0] Даром
       *[other] { $cost }⚡
    }. Ответ не нужен
offer-search = Взять { FORM($ware, "acc") }
offer-search-cost =
    { $cost ->
        [0] Даром
       *[other] { $cost }⚡
    }. С тела ({ $character })
offer-trade = Обмен: { $who }
offer-trade-cost =
    { $cost ->
        [0] Даром
       *[other] { $cost }⚡ при отправке
    }, потом нужно ждать ответа
offer-trade-give = Отдать { FORM($ware, "acc") }
offer-trade-ask = Просить { FORM($ware, "acc") }
group-trade-give = Предложить вещь
group-trade-ask = Попросить вещь
offer-trade-send = Отправить предложение
offer-trade-reset = Начать заново
offer-trade-cancel = Отменить обмен
offer-trade-accept = Принять
offer-trade-decline = Отказать
offer-trade-counter = Торговаться
offer-trade-counter-cost = Изменить условия и отправить обратно
offer-take-off = Взлететь
offer-cast-off = Отчалить
offer-launch-early = { $title } не на борту: все, кто уйдёт сейчас, проиграют.
offer-launch-cost = { $cost }⚡. Уйдут все, кто на борту, и второго рейса не будет
offer-launch-behind = В городе останутся: { $who }.
offer-cross-early = Перейти и проиграть
offer-cross-early-cost = { $title } ещё в городе. Сойдите с моста, чтобы остаться
offer-cross = Перейти мост
offer-cross-cost = Вы покинете город насовсем
offer-end = Конец хода
offer-end-early = Зомби сходят, когда закончат все
offer-end-zombie = После вашего хода другие зомби не ходят
offer-end-safe = Потом ходят зомби. Рядом с вами их нет
offer-end-bites =
    Потом вас { $biters ->
        [one] может
       *[other] могут
    } укусить { $biters } зомби
offer-end-arrivals =
    Потом зомби могут выйти из { $spots ->
        [one] { $spots } переулка
       *[other] { $spots } переулков
    } без присмотра
offer-end-both =
    Потом вас { $biters ->
        [one] может
       *[other] могут
    } укусить { $biters } зомби, а новые — выйти из { $spots ->
        [one] { $spots } переулка
       *[other] { $spots } переулков
    } без присмотра
offer-head = Идти: { $goal }
offer-dash =
    { $goal }, и конец хода{ $lost ->
        [0] { "" }
       *[other] ; пропадёт { $lost }⚡
    }
offer-dash-crosses = Вы перейдёте мост и покинете город насовсем.
offer-barter = { $who }: { $gives } ⇄ { $asks }
offer-mend = Бросить { FORM($item, "acc") } и лечиться
offer-mend-loot = Аптечка, затем ящик
    .cost = 2⚡. Здоровье +{ $gain }, и освободится место
