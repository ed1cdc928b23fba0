ending-solo-lost = Орда побеждает: { $who } получает укус.
ending-all-lost = Орда побеждает одна: всех укусили в одном раунде.
ending-horde =
    { $everyone ->
        [true] Укусили всех, так что побеждает вся орда, даже новые зомби: { $winners }.
       *[false] Укусили всех, так что побеждает орда: { $winners }.
    }
ending-survivors =
    { $count ->
        [1] { $winners } выживает и побеждает: { $stars }★.
       *[other] { $winners } выживают и делят победу: по { $stars }★.
    }
ending-fell = В раунде { $round } город затихает.
ending-dawn =
    После раунда { $round } светает. { $bitten ->
        [0] Никого не укусили.
       *[other] Укушенных: { $bitten }.
    }
ending-placings = { $placings }.
ending-score = Счёт: **{ $score }**.
place = { $place }-е место —
placing-alive = { place } { $who } ({ $stars }★)
placing-bitten =
    { $round ->
        [0] { place } { $who }
       *[other] { place } { $who } (до раунда { $round })
    }
poster-title =
    { $count ->
        [0] Победа орды
        [1] Побеждает { $who }
       *[other] Победителей: { $count }
    }
poster-verdict =
    { $solo ->
        [true] В одиночку и без укуса.
       *[false] Лучшая добыча — { stars }.
    }
poster-verdict-horde =
    { $solo ->
        [true] Хватило одного укуса.
       *[false] Укусили всех.
    }
poster-fortunes = Звёзды по раундам
poster-unreached = Раунд { $round } не настал
poster-bitten =
    { $round ->
        [0] Зомби
       *[other] Укус: раунд { $round }
    }
poster-laid = Карты за зомби:
    .kind =
        { $kind ->
            [seek] Поиск
            [bite] Укус
           *[hunter] Охотник
        }
moment-haul = { $who } берёт лучший улов партии: { stars }.
poster-key =
    { $verdict ->
        [hidden] Не нашли
        [found] Нашли
        [survived] Бой выигран
       *[bitten] Укус
    }
