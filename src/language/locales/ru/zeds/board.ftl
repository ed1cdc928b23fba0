board-actions = Действий { $count }
board-key = У каждого отряда указаны сила и запас ран (♥). Дороги идут от клетки 1, у Центра, до Старта.
board-space =
    { $place }{ $ground ->
        [town] { " " }(город)
        [village] { " " }(деревня)
        [start] { " " }(старт)
       *[plain] { "" }
    }
board-staying = { $unit } — на месте до прихода зедов
board-vips = Важные лица
board-refugees = Беженцы
board-villagers = Селяне
board-chaos = Хаос
board-barricade = Баррикада
board-camp =
    Лагерь: { $count ->
        [one] { $count } группа
        [few] { $count } группы
       *[other] { $count } групп
    }.
board-held =
    Карты на руке: { $any ->
        [true] { $cards }
       *[false] нет
    }.
board-dead = Погибли: { $heroes }.
board-deck =
    { $count ->
        [one] Осталась { $count } карта
        [few] Осталось { $count } карты
       *[other] Осталось { $count } карт
    } событий. { guard-lies }
guard-lies =
    { $alone ->
        [true] Нацгвардия — последняя.
       *[false] Нацгвардия — среди последних { $last }.
    }
board-undrawn = Не вышли события, по порядку: { $cards }.
hand-no-heroes = У вас нет героев.
hand-hero = **{ $hero }**, { $space }.
hand-ability = *{ $name }:* { $rule }
    .brief = { $name }.
hand-no-cards = У вас нет карт судьбы.
hand-card = 🃏 **{ $title }**. { $rule }
    .brief = 🃏 **{ $title }**.
