infection-clean = чистая
    .count =
        { $count ->
            [one] { $count } чистая карта
            [few] { $count } чистые карты
           *[other] { $count } чистых карт
        }
infection-infected = заражённая
    .count =
        { $count ->
            [one] { $count } заражённая карта
            [few] { $count } заражённые карты
           *[other] { $count } заражённых карт
        }
infection-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    } заражения
no-cards = карт нет
effect-next-card = Верхняя карта { FORM($exit, "gen") } сбрасывается. В силе следующая; если их больше нет, выход закрыт.
effect-swarm = У { FORM($exit, "gen") } собираются и остаются зомби: { $count }.
effect-turn-up = Карта { FORM($exit, "gen") } открывается.
effect-ambush =
    В { $steps ->
        [one] { $steps } шаге
       *[other] { $steps } шагах
    } от каждого живого игрока на улице вылезает зомби.
effect-lurch = Зомби действуют ещё раз.
effect-supply = Каждый живой игрок, у кого есть место, получает патроны.
