offer-free = Даром. { $detail }
offer-move = { $unit } → { $place }
    .hero = Идёт { $unit }
    .civilians = Идёт ополчение
offer-attack = { $unit }: атака { $space }
    .detail =
        Победа { $win }, { $hero ->
            [true] гибель
           *[false] больница
        } { $out }, раны { $hurt }. Урон ≈{ $hits }
    .confirm = { $unit } скорее погибнет, чем выживет, а герои не возвращаются.
offer-fire = { $unit }: огонь по { $space }
    .detail =
        Попасть { $hit }{ $deadly ->
            [true] , убить { $kill }
           *[false] { "" }
        }. Урон ≈{ $hits }
offer-forage = { $unit }: поиск
    .detail = { $space }: припасы { $supplies }, патроны { $ammo }
offer-barricade = { $unit }: баррикада { $space }
    .detail =
        { $cost ->
            [one] { $cost } припас
            [few] { $cost } припаса
           *[other] { $cost } припасов
        }: укрытие +2 от атак
offer-restore = { $unit }: порядок на { $space }
    .detail = В конце хода убирает хаос, заражение +1
offer-retrieve = { $unit }: забрать с { $space }
    .detail = Поднять последний компонент, чтобы нести его в Центр
offer-lead =
    { $vips ->
        [true] Важные лица
       *[false] Беженцы
    } → { $space }
    .detail =
        Сейчас: { $place }. { $arrives ->
            [true] Будут в безопасности
           *[false] На клетку ближе к городу
        }{ $infects ->
            [true] , заражение +{ $infection }
           *[false] { "" }
        }
offer-equip = Вооружить беженцев
    .detail = Даром, раз, до первого действия: группа из лагеря пополняет ополчение
offer-science =
    Нужно { $need }+ { $dice ->
        [1] на кубике
       *[other] на любом из двух кубиков
    }: { $chance }{ $costs ->
        [true] , за 1 припас
       *[false] { "" }
    }
offer-trial = Живой опыт
    .detail = Опыт даром, заражение +{ $infection }. { $odds }
offer-speech = { $hero }: речь
    .detail = Сразу действия +{ $actions }. Раз за игру
offer-aid = Первая помощь: { $unit }
    .detail = 1 припас: снимает одну рану
offer-card = Карта. { $effects }
offer-end = Конец хода
    .detail =
        { $actions ->
            [one] Пропадёт { $actions } действие
            [few] Пропадут { $actions } действия
           *[other] Пропадут { $actions } действий
        }
offer-repeat = { $action } ×{ $times }
    .detail = Остановится, если возникнет вопрос или повторить нельзя
offer-finish =
    { $action }{ $times ->
        [1] { "" }
       *[other] { " " }×{ $times }
    }, и конец хода
    .detail = Ход не кончится, если возникнет вопрос или останется действие
    .forage = Каждый раз ищет тот, кто скорее найдёт нужное
gain-lab =
    { $scientist ->
        [true] Здесь можно ставить опыты
       *[false] Здесь работает только учёный
    }
gain-hospital =
    { $scientist ->
        [true] Здесь можно лечить
       *[false] Здесь учёный может вылечить раненого героя
    }
gain-faces =
    Против { $space }: устоять { $win }{ $mortal ->
        [true] , гибель { $die }
       *[false] { "" }
    }
gain-citadel = Отряды в городе будут стрелять с силой +1
gain-cover = Укрытие { $by }
    .none = Без укрытия
gain-restores = Убирает хаос, заражение +1
gain-forage = Можно искать
odds-melee = победа { $chance }
odds-gunfire = сила { $strength }
odds-helped = за вас: { $causes }
    .opening = За вас: { $causes }
odds-hindered = против вас: { $causes }
    .opening = Против вас: { $causes }
shift-terrain = укрытие
shift-town = городские стены
shift-barricade = баррикада
shift-super-weapon = супероружие
shift-eagle-scout = скаут
shift-smart = умные зеды
shift-armoured = броня
shift-long-range = дальность
shift-heavy-weapons = тяжёлое оружие
shift-citadel = цитадель
shift-event = событие
