cost =
    { $actions ->
        [0] Даром
       *[other]
            { $actions ->
                [one] { $actions } действие
                [few] { $actions } действия
               *[other] { $actions } действий
            }
    }
offer-by = { $who }: { $label }
list-other = Другие действия
list-play = Ходит { $who }
list-move = Вести { FORM($who, "acc") }
list-send =
    { $group ->
        [all] Послать всех
       *[number] Послать { $group }
    }
list-head = Идти к месту
list-cells =
    { $edition ->
        [hex] На гекс
       *[square] На клетку
    }
list-targets = Цели
offer-move = { $who } на { $cell }
    .where =
        { $where ->
            [outside] { cost }, во дворе
           *[room] { cost }, { FORM($place, "at") }
        }
    .risk =
        { $attacks ->
            [0] Там безопасно
           *[other]
                { $attacks ->
                    [one] Грозит { $attacks } атака
                    [few] Грозят { $attacks } атаки
                   *[other] Грозят { $attacks } атак
                }
        }
offer-head = { $who } ближе { FORM($place, "to") }
    .arrive = { $who } { FORM($place, "to") }
    .stop =
        { cost } до { $cell }, потом примерно { $steps ->
            [one] { $steps } шаг
            [few] { $steps } шага
           *[other] { $steps } шагов
        }
    .there = { cost } до { $cell }
offer-search = Обыскать { FORM($place, "acc") }
    .finds =
        { $finds ->
            [0] Находок не осталось
           *[other] Взять находку
        }
    .left =
        Осталось обыскать { $places ->
            [one] { $places } место
            [few] { $places } места
           *[other] { $places } мест
        }
    .again = Здесь уже искали другие
offer-attack = Ударить { $zombie } ({ $cell })
    .armed = 1 действие, { $weapon }: шанс убить { $chance }
    .unarmed = 1 действие, голые руки: шанс убить { $chance }, нужен дубль
offer-shoot = Выстрел в { $zombie } ({ $cell })
    .confirm = Под разлёт попадают свои: { $friends }. На { $roll } и выше теряется жизнь.
offer-aim = Прицелиться
    .detail = 1 действие. Шанс убить следующей атакой: { $aimed } вместо { $unaimed }
offer-reload = Перезарядить
    .detail = { cost }. Тратит { FORM($item, "acc") }
offer-hurry = Применить { FORM($item, "acc") }
    .detail =
        { cost }. Сразу даёт ещё { $more ->
            [one] { $more } действие
            [few] { $more } действия
           *[other] { $more } действий
        }
offer-heal =
    { $lives ->
        [0] Поднять
       *[other] Лечить
    } { FORM($other, "acc") } ({ $item })
    .detail = { cost }. Жизни: { $from } → { $to }
offer-give = Отдать { FORM($item, "acc") } { FORM($other, "dat") }
offer-take = Взять { FORM($item, "acc") }
    .from = Взять { FORM($item, "acc") } у { FORM($other, "gen") }
offer-drop = { $who } бросает { FORM($item, "acc") }
    .detail =
        { $stays ->
            [true] Даром. Вещь останется здесь для всех
           *[false] Даром. Вещь пропадёт насовсем
        }
offer-lift = Нести { FORM($other, "acc") }
    .detail =
        1 действие. Потом { $edition ->
            [hex] гекс
           *[square] клетка
        } за действие, без боя и обыска
offer-lower = Опустить { FORM($other, "acc") } на { $cell }
offer-barricade = Заколотить { FORM($opening, "acc") }
    .detail =
        { $free ->
            [true] Даром, по карте «{ $card }»
           *[false] 1 действие
        }. Сломать могут { $crowd } зомби
offer-unbar = Освободить { FORM($opening, "acc") }
offer-board = Сесть в машину
    .carrying = 1 действие, { $other } тоже сядет
offer-start = Завести машину
    .detail = 1 действие. Заводится на { $roll } ({ $chance })
    .confirm = Если она заведётся, игра окончена. Не успеют: { $others }.
offer-leave = Выйти на { $cell }
offer-rest = { $who }: конец хода
offer-end =
    .detail = Заканчивают: { $humans }
offer-advance =
    { $attacks ->
        [0] Вперёд
       *[other] Вперёд, в атаку
    }
    .detail =
        Идут: { $moving }, { $attacks ->
            [0] атак нет
           *[other]
                { $attacks ->
                    [one] { $attacks } атака
                    [few] { $attacks } атаки
                   *[other] { $attacks } атак
                }
        }. Это конец хода
offer-send =
    { $goal ->
        [human] Послать { $count } на { FORM($target, "acc") }
       *[place] Послать { $count } { FORM($target, "to") }
    }
offer-send-all =
    { $goal ->
        [hunt] Все на ближайшего
        [hold] Всем стоять
        [human] Все на { FORM($target, "acc") }
       *[place] Все { FORM($target, "to") }
    }
    .detail = Заменяет все приказы
offer-pick = { $zombie } на { $cell }
    .detail =
        { $where ->
            [outside] Во дворе
           *[room] Стоит { FORM($place, "at") }
        }. Приказ: { $goal ->
            [hunt] на ближайшего
            [hold] стоять
            [human] на { FORM($target, "acc") }
            [place] { FORM($target, "to") }
           *[cell] на { $target }
        }
offer-order =
    { $zombie }: { $goal ->
        [hunt] на ближайшего
        [hold] стоять
        [human] на { FORM($target, "acc") }
        [place] { FORM($target, "to") }
       *[cell] на { $target }
    }
    .detail =
        { $steps ->
            [0] Он уже там
           *[other]
                Идти { $steps ->
                    [one] { $steps } шаг
                    [few] { $steps } шага
                   *[other] { $steps } шагов
                }
        }
offer-goal =
    { $goal ->
        [hunt] На ближайшего
        [hold] Стоять
        [human] На { FORM($target, "acc") }
        [place] Идти { FORM($target, "to") }
       *[cell] На { $target }
    }
offer-smash = Выломать { FORM($opening, "acc") }
    .detail = Даром, только в этот ход
offer-raise = Поднять зомби { FORM($room, "at") }
    .detail = Даром. Он встанет на { $cell } и пойдёт в этот же ход
