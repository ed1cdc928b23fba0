control-more = Ещё…
control-towards = → { $place }
    .arrive = ⇒ { $place }
    .arrived = Уже { FORM($place, "at") }
    .blocked = Нет пути { FORM($place, "to") }
    .seated = В машине
control-cost =
    { $attacks ->
        [0] { $label } ⚡{ $actions }
       *[other] { $label } ⚡{ $actions } ⚠{ $attacks }
    }
control-search = Обыск
    .again = Снова обыск
control-board = Сесть
control-start = Завести { $chance }
control-attack = Бить { $zombie } { $chance }
control-shoot = Огонь { $zombie } { $chance }
control-aim = Прицел
control-heal = Лечить { FORM($other, "acc") }
control-reload = Зарядить
control-hurry = Рывок
control-barricade = Баррикада
control-unbar = Разобрать
control-lift = Нести { FORM($other, "acc") }
control-lower = Опустить
control-take = Взять { FORM($item, "acc") }
control-drop = Бросить { FORM($item, "acc") }
control-weapons = Сравнить или отдать одно…
control-walk = Идти…
    .places = К месту…
    .cells =
        { $edition ->
            [hex] На гекс…
           *[square] На клетку…
        }
    .stuck = { FORM($who, "dat") } некуда шагнуть.
control-retreat = Отход
    .safe = Здесь { FORM($who, "acc") } не достанет ни один зомби.
    .cornered = Места безопаснее { FORM($who, "dat") } не достичь.
control-site = { $label } · не искали
    .others = { $label } · искали другие
    .own = { $label } · уже искали
control-act = Дела…
    .all = Всё, что может { $who }…
    .none = У { FORM($who, "gen") } нечего применить и ничего нет рядом.
control-who = Кто…
    .spent = { FORM($who, "dat") } больше нечего делать в этом раунде.
control-rest = Пас
    .overloaded = Сначала избавьтесь от второго оружия.
control-zombie = Приказ одному зомби…
control-advance =
    Вперёд{ $attacks ->
        [0] { "" }
       *[other]
            { " " }· { $attacks ->
                [one] { $attacks } атака
                [few] { $attacks } атаки
               *[other] { $attacks } атак
            }
    }
control-unleash = Приказ для { $zombie }, и вперёд…
control-direct = Приказ для { $zombie } без хода…
control-nearby =
    { $edition ->
        [hex] Гекс поблизости…
       *[square] Клетка поблизости…
    }
control-strike =
    { $attacks ->
        [0] В этот ход он не атакует
       *[other]
            В этот ход он атакует { FORM($who, "acc") } { $attacks ->
                [one] { $attacks } раз
                [few] { $attacks } раза
               *[other] { $attacks } раз
            }
    }
control-send = Послать…
    .group =
        { $group ->
            [all] Всех
           *[number] Ближних: { $group }
        }
    .where = Куда…
control-smash = Снести…
control-raise = Поднять…
