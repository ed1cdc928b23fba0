skill-none = Особых умений нет
skill-fly = Водит вертолёт и тайно смотрит, есть ли он
skill-treat = Аптечкой лечит себя на { $self }, а соседа — на { $others }
skill-wreck = Разбирает баррикаду за { $cost }⚡, а не за 3
skill-scavenge = На старте: { looting-cards }
skill-brawl = +{ $bonus } к броскам с оружием: { $weapons }
skill-cheer = Друзья, начавшие ход не дальше { $range } клеток, получают +{ $stamina }⚡
pitch-fly = Водит вертолёт. Знает, есть ли он
pitch-treat = Лечит лучше, и других тоже
pitch-wreck = Быстро разбирает баррикады
pitch-cheer = Друзьям рядом +{ $stamina }⚡
pitch-gear = На старте: { $items }
pitch-both = { $armed }. { $able }
looting-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    } обыска
item-one = { $name }
item-plural = { $name }
item-count = { $plural } ×{ $count }
item-fists = кулаки
    .title = Кулаки
item-teeth = зубы
no-items = ничего
no-weapon = оружия нет
boxes =
    { $count ->
        [one] { $count } ящик
        [few] { $count } ящика
       *[other] { $count } ящиков
    }
barricades =
    { $count ->
        [one] { $count } баррикада
        [few] { $count } баррикады
       *[other] { $count } баррикад
    }
