news-moved =
    { $count ->
        [1] { $humans } идёт на { $cell }.
       *[other] { $humans } идут дальше.
    }
news-held =
    { $humans } { $count ->
        [1] стоит
       *[other] стоят
    } на месте.
news-found = { $who } находит { FORM($find, "acc") }.
    .nothing = { $who } ищет, но ничего не осталось.
news-searched = { $who } обыскивает { FORM($place, "acc") }: { $find }.
    .also = { $place }: обыск. { $result }
news-card = { $title }: { $text }
news-keys = { $who } находит ключи от машины!
news-ambush = На { FORM($who, "acc") } вываливается зомби!
news-frenzy =
    { $who } тянет «{ $find }»: у зомби на ход { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[other] { $actions } действий
    }.
news-raise = { $who } тянет карту «{ $find }».
news-smash = { $who } тянет «{ $find }»: орда может снести баррикаду.
news-barricade = { $who } тянет «{ $find }»: баррикада даром.
news-draw =
    { $find }! { $who } берёт ещё { $finds ->
        [one] { $finds } находку
        [few] { $finds } находки
       *[other] { $finds } находок
    }.
news-attack =
    .killed = { $who } убивает зомби (🎲 { $dice }).
    .pushed = { $who } отталкивает зомби (🎲 { $dice }).
    .staggered = { $who } лишь задевает зомби (🎲 { $dice }).
    .missed = { $who } мажет (🎲 { $dice }).
    .turn-lost = { $who } оступается и теряет ход (🎲 { $dice }).
    .action-lost = { $who } оступается (🎲 { $dice }).
    .emptied = У { FORM($who, "gen") } кончились патроны (🎲 { $dice }).
    .misfired = У { FORM($who, "gen") } осечка, стрелять можно (🎲 { $dice }).
    .kicked-back = { $who } теряет жизнь: { $weapon } (🎲 { $dice }).
news-fight =
    { $kills ->
        [0] { $who } дерётся, но без толку.
        [1] { $who } убивает зомби.
       *[other] { $who } убивает { $kills } зомби.
    }
news-emptied = У { FORM($who, "gen") } кончились патроны.
news-kicked-back = { $who } теряет жизнь: { $weapon }.
news-sprayed = Выстрел задевает { FORM($who, "acc") }.
news-bitten =
    { FORM($who, "acc") } кусают{ $wounds ->
        [1] { "" }
        [2] { " " }дважды
       *[other]
            { " " }{ $wounds ->
                [one] { $wounds } раз
                [few] { $wounds } раза
               *[other] { $wounds } раз
            }
    }: { $lives ->
        [one] осталась { $lives } жизнь
        [few] осталось { $lives } жизни
       *[other] осталось { $lives } жизней
    }.
    .several = Укусы: { $humans }.
    .one = { $who } (♥{ $lives })
news-unharmed = { $humans }: все атаки мимо.
news-fainted = { $who } теряет сознание.
news-died = { $who } гибнет и встаёт зомби.
news-healed = { FORM($other, "acc") } подлечили до ♥{ $lives }.
news-revived = { $other } приходит в себя: ♥{ $lives }.
news-broke = Баррикада пала: { $opening }.
news-car-opened = Всё обыскано: машина открыта.
news-started = { $who } заводит машину!
news-stalled =
    { $tries ->
        [1] Мотор чихает и глохнет (🎲 { $die }).
       *[other]
            { $tries ->
                [one] { $tries } попытка
                [few] { $tries } попытки
               *[other] { $tries } попыток
            }, а мотор не заводится.
    }
news-horde =
    { $moved ->
        [true] Орда ковыляет дальше.
       *[false] Орда стоит на месте.
    }
    .grows =
        { $moved ->
            [true] Орда идёт. Новых зомби: { $arrivals }.
           *[false] Новых зомби: { $arrivals }.
        }
recap-walked = Сыграно за вас: { $stops }.
    .one = { $who } на { $cell }
recap-held = Сыграно за вас: { $humans } — на месте.
recap-advanced =
    Сыграно за вас: { $advances ->
        [one] { $advances } ход
        [few] { $advances } хода
       *[other] { $advances } ходов
    } орды.
