button-towards = → { $goal }
button-errand = → { $goal }
button-prey = Охота: { $goal }
button-board-heliport = На борт
button-board-pier = На борт
button-board-bridge = На мост
button-cross = Уйти
button-dash =
    Идти + конец{ $lost ->
        [0] { "" }
       *[other] { " " }−{ $lost }⚡
    }
button-dash-aboard =
    Сесть + конец{ $lost ->
        [0] { "" }
       *[other] { " " }−{ $lost }⚡
    }
button-dash-to =
    { $goal } + конец{ $lost ->
        [0] { "" }
       *[other] { " " }−{ $lost }⚡
    }
button-wait = Ждать на борту
button-exits = Выходы…
button-quarry = Жертвы…
button-gear = Вещи…
button-places = Места…
button-to = → { $building }
button-fight-zombie = Бой { $zombie } · { $odds }
button-fight = Бой · { $odds }
button-bite = Укус · { $odds }
button-smash = Ломать · { $odds }
button-clear = Разобрать ⚡{ $cost }
button-priced = { $label } ⚡{ $cost }
button-open = Открыть дверь
button-loot = Ящик ⚡1
button-barricade = Баррикада ⚡1
button-heal = Аптечка ⚡1
button-mend = Аптечка…
button-trade = Обмен…
button-trade-send = Отправить
button-trade-reset = Заново
button-trade-cancel = Отменить
button-trade-accept = Принять
button-trade-decline = Отказать
button-trade-counter = Торг
menu-other = Другие ходы и места
menu-drop = Выбросить что-то другое
menu-terms = Добавить вещь
entry-and-end = { $walk }, и конец хода
entry-no-fit = В рюкзаке нет места
entry-several = Обменять несколько вещей
why-taken = { $character } — это уже { $who }.
why-no-stamina = Силы кончились. Они вернутся в следующий ход.
why-closed = { $goal } — не выход: { $state }.
why-arrived = Вы уже на месте.
why-on-bridge = Вы на мосту. Закончив здесь ход, вы покинете город.
why-door = Путь идёт через дверь { FORM($building, "gen") }, а она закрыта или завалена.
why-zombie = { $zombie } преграждает путь на { $cell }. Бейте или обходите.
why-player = На пути стоит { $who }, на { $cell }.
why-no-seat = Все места заняты.
why-no-way = Отсюда туда не пройти.
why-no-target = В виду и в досягаемости нет целей. Ваша дальность — { $range }.
why-barricade-full = На эту дверь больше баррикад не поставить.
why-no-neighbour = Для обмена встаньте рядом с живым игроком.
why-no-wares = Вам обоим нечем меняться.
why-no-terms = Сначала добавьте вещь.
why-trade-full =
    { $self ->
        [true] В вашем рюкзаке это не поместится.
       *[false] { $who } это не унесёт.
    }
why-trade-gone =
    { $self ->
        [true] У вас этого уже нет.
       *[false] { $who } этого уже не имеет.
    }
