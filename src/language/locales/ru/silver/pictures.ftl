cover-tagline = Бомбы уже в пути, а кого-то из вас могли укусить.
cover-players = 1–4 игрока
cover-secret = Тайная зараза
picture-verdict-living = Вырвались живыми
picture-verdict-infected = Зараза вырвалась
picture-verdict-zombies = Город за мёртвыми
picture-verdict-nobody = Никто не победил
picture-bombs = Бомбы сброшены
picture-exit-gone = { $exit }: нет
picture-exit-down = { $exit }: рухнул
picture-exit-empty = { $exit }: пуст
picture-exit-no-pilot = { $exit }: нет пилота
picture-exit-unseen = { $exit } ?
picture-exit-open = { $exit }: открыт
picture-exit-seats =
    { $exit }: { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[other] { $seats } мест
    }
picture-fled-by = Побег: { $exit }
picture-dead = Гибель
picture-risen = Ходячий труп
picture-zombie = Зомби
picture-wins = Победа
picture-fled = Побег
picture-secrets = Только для вас
picture-secrets-counted = Только для вас: чистых { $clean }, заражённых { $infected }
picture-health = Здоровье
picture-stamina = Силы на ход
picture-zombie-skill = Охотится на живых и ест мёртвых
picture-pack = Рюкзак
picture-finds = Найдено, но не влезает
picture-empty = Без патронов: { $weapon }
picture-in-hand = В руках: { $weapon }
picture-odds = Шанс { $odds }, дальность { $range }
picture-with = Рядом: { $special }
picture-clean = Чисто
    .line = Всего лишь царапина. На этот раз повезло.
picture-infected = Зараза
    .line = Она у вас в крови. Никому ни слова.
picture-you-clean = Вы — всё ещё вы
    .line = Другие могут сосчитать ваши карты, но не прочесть.
picture-you-infected = Вы заражены
    .line = Тот же вид. Тот же голос. Пока что.
picture-seats =
    { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[other] { $seats } мест
    }
picture-no-helicopter = Вертолёта нет
picture-look = Вот что вы увидели на площадке.
picture-bombs-after = Бомбы после раунда { $round }
picture-bombs-due = Бомбы вот-вот
picture-goal-out = Уйти
picture-goal-fled = Побег удался
picture-goal-fallen = Конец пути
picture-goal-hunt = Охота
picture-goal-bring = Вывезти { FORM($special, "acc") }
picture-goal-fetch = Найти { FORM($special, "acc") }
picture-way =
    { $steps ->
        [0] { $place }: здесь
       *[other]
            { $place }: { $steps ->
                [one] { $steps } шаг
                [few] { $steps } шага
               *[other] { $steps } шагов
            }
    }
picture-cards-key = Карты заражения и раунды, когда они были тайной
picture-cards-none = Карт заражения не было
picture-card-life =
    { $card ->
        [infected] Заражённая
       *[clean] Чистая
    }, раунды { $dealt }–{ $revealed }
picture-card-brief =
    { $card ->
        [infected] Зараза
       *[clean] Чисто
    } { $dealt }–{ $revealed }
picture-left-behind = В городе
