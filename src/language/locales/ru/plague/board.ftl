board-human = - **{ $who }** ({ $player }): { $condition }; { $items }.
    .acting =
        - **{ $who }** ({ $player }): { $condition }; { $items }; ещё { $actions ->
            [one] { $actions } действие
            [few] { $actions } действия
           *[other] { $actions } действий
        }.
board-dead = - **{ $who }** ({ $player }): { $condition }.
board-near = Шагов до зомби: { $zombies }.
board-near-zombie = { $zombie } { $steps } { $direction }
board-zombies =
    { "" }**Зомби** ({ $player }): { $count ->
        [0] нет
       *[other] { $zombies }
    }.
board-goals = **Приказы:** { $goals }.
board-lying = **На земле:** { $items }.
board-piece = { $piece } { $cell }
board-sites = { "" }**Места обыска** (находок осталось: { $finds })
board-site = - { $place }, с клеток { $cells }: **ещё не искали**
    .searched = - { $place }, с клеток { $cells }: уже искали — { $humans }
either = { $first } или { $second }
board-openings = **Входы в дом:** { $openings }.
board-opening = { $opening } { $cells }
    .barricaded = { $opening } { $cells } (**баррикада**, напирает зомби: { $crowd })
board-map =
    { "" }**Карта:** { $edition ->
        [hex] гексы
       *[square] клетки
    } { $span }, A1 на северо-западе; { $rooms }; двери машины — { $doors }.
board-touching =
    { $edition ->
        [hex] Гекс касается двух в своём ряду и двух в каждом соседнем: со своей буквой и, в нечётном ряду, с предыдущей (H9 касается G8, H8, G10, H10), а в чётном — со следующей (H10 касается H9, I9, H11, I11).
       *[square] Клетка касается четырёх, с которыми у неё общая сторона.
    }
board-doorways = **Открытые проёмы** (всё прочее — стены): { $doorways }.
board-doorway = { $rooms } { $cells }
    .rooms =
        { $count ->
            [1] двор и { $rooms }
           *[other] { $rooms }
        }
board-obstacles = **Преграды:** { $obstacles }.
board-room = { $room } { $span }
direction-east = на восток
direction-south-east = на юго-восток
direction-south = на юг
direction-south-west = на юго-запад
direction-west = на запад
direction-north-west = на северо-запад
direction-north = на север
direction-north-east = на северо-восток
