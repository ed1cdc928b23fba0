heading-choosing = Выбор персонажей
heading-round =
    { $round ->
        [0] Начало
       *[other] Раунд { $round }
    }
board-mission = **{ $mission }.** { $goal }
board-pick = { $who }: { $character }
board-no-pick = { $who }: ещё выбирает
board-round = **{ heading-round }**, уровень заражения { $level }.
board-bearings = Столбцы идут от A на западе до { $column } на востоке, ряды — от 1 на севере до { $rows } на юге.
board-exit = { $exit } ({ $cell }): { $state }.
board-fled = **{ $who }** ({ $character }) вне города, на руках { infection-cards }.
board-risen = **{ $who }** ({ $character }) после смерти бродит как { $zombie }.
board-dead = **{ $who }** ({ $character }) лежит замертво на { $cell }. Вещи: { $items }.
board-player =
    { "" }**{ $who }** ({ $character }){ $zombie ->
        [true] , **зомби**,
       *[false] { "" }
    } на { $cell }, { $place }. Здоровье { $health }/{ $most }, { infection-cards }. В руках: { $weapon }; в рюкзаке: { $items }.
    - Зомби: { $zombies }. Свободных клеток: { $ways }.
    - Двери: { $doors }.
board-door = { $building } { $cell } ({ $facts }) { $bearing }
board-unexplored = внутри не были
board-zombies = Зомби: { $zombies }.
board-sites = Неоткрытые жетоны «?»: { $unseen }. Завалы: { $blocked }.
board-route =
    Путь ({ $goal }), { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }: { $corners }{ $cut ->
        [true] …
       *[false] { "" }
    }
board-turn = Ходит { $who }, сил: { $stamina }.
goal-zombie = Охотьтесь на живых. Вы победите, если уйдёт заражённый или не уйдёт никто. Но если последний выход закроется раньше, чем кто-то уйдёт, проиграете и вы.
board-arrived = вы на месте
list-none = нет
list-more = ещё { $count }
bearing = { $distance } { $direction }
bearing-here = здесь
clock-next =
    { $check ->
        [true] Следующее событие и проверка карт: раунд { $round }.
       *[false] Следующее событие: раунд { $round }.
    }
clock-bombs = Бомбы: после раунда { $round }.
clock-overdue = Бомбы могут упасть в конце любого раунда.
exit-gone = выхода нет
exit-unseen = ещё не видели
exit-grounded = некому лететь
special-waiting = { $special }: { FORM($building, "at") } (дверь на { $cell }).
special-held = { $special }: сопровождает { $who }.
special-safe = { $special }: вне города.
special-lost = { $special }: уже не вернуть.
caption-cast = Персонажи на выбор: { $characters }.
caption-taken = { $character } (играет { $who })
caption-city =
    Карта Силвер-Сити{ $bombed ->
        [true] { " " }в огне
       *[false] { "" }
    }, раунд { $round }, зомби: { $zombies }.
caption-figure = { $who } на { $cell }, { $place }.
caption-sheet = Лист персонажа «{ $character }»: здоровье { $health }, в руках: { $weapon }, в рюкзаке: { $items }.
caption-secrets = Втайне: { $cards }.
caption-finds = Не помещается: { $items }.
caption-tie = Улицы крупным планом, ваши варианты отмечены.
caption-streets = Улицы вокруг { $cell }, { $place }. Зомби рядом: { $zombies }.
caption-health = { $who }: здоровье { $health }.
caption-way = Шагов до цели ({ $goal }): { $steps }.
caption-prey = Жертва — { $who }, здоровье { $health }. Шагов: { $steps }.
caption-poster = Плакат партии: путь каждого игрока по городу, когда сдали и открыли каждую карту заражения, и три переломных момента.
