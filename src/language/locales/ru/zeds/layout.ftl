button-move = { $unit } → { $space }
button-fire = { $unit }: огонь { $space } · { $chance }
button-attack =
    { $mortal ->
        [true] { $unit } ⚔ { $space } · { $win }, гибель { $die }
       *[false] { $unit }: атака { $space } · { $win }
    }
button-research = Опыты · { $chance }
button-heal = Лечить · { $chance }
button-barricade =
    Баррикада { $space } · { $cost ->
        [one] { $cost } припас
        [few] { $cost } припаса
       *[other] { $cost } припасов
    }
button-last-food = { $label } · еде конец!
button-repeat = ×{ $times }
button-finish =
    { $times ->
        [1] + конец
       *[other] ×{ $times } + конец
    }
layout-answers = Все варианты…
layout-last-food = «{ $button }» потратит последнюю еду.
layout-spent = В этом ходу действий не осталось.
page-fight = Огонь…
    .prompt = Выстрел стоит 1 патрон и безопасен. Атака может отбросить зедов, но грозит ранами.
    .menu = Все выстрелы и атаки…
    .why = Сейчас некому ни стрелять, ни атаковать. Для выстрела нужны патроны и зеды рядом, для атаки — отряд, который ещё может до них дойти.
page-move = Идти…
    .prompt = Кто идёт? Герои ходят до 4 клеток, ополчение — до 2.
    .menu = Все, кто может идти…
    .why = Сейчас идти некому. Отряд ходит раз за ход, а ополчение с замком стоит до прихода зедов.
page-work = Дела…
    .prompt = Поиск, стройка, опыты, лечение, карты и умения.
    .menu = Все дела, карты и умения…
    .why = Сейчас дел нет. Для поиска отряд должен стоять в одном из мест: { $places }.
page-attack = Атака: { $place }
page-where = { $unit }: куда отправить? Доступны зелёные клетки.
    .menu = Все доступные клетки…
