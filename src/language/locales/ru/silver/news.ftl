news-grounded = Летать некому, вертолёт бесполезен.
news-walked =
    { $halted ->
        [true] { $who } замирает на { $cell } ({ $place }).
       *[false] { $who } идёт на { $cell } ({ $place }).
    }
news-checked =
    { $building }: { $barricades ->
        [0] баррикад нет
        [1] на дверях баррикады
       *[other] по { $barricades } баррикады на двери
    }.
news-unbarred =
    { $left ->
        [0] { $who } освобождает дверь { FORM($building, "gen") }.
       *[other] { $who } снимает баррикаду с двери { FORM($building, "gen") }.
    }
news-site-clear = { $place }: чисто.
news-site-blocked = { $place }: завал.
news-site-horde = { $place }: там орда!
news-exit = { $exit }: { $card }.
news-looked = Ждёт ли вертолёт, знает только { $who } ({ $pilot }).
news-dice = 🎲 { $rolls }
news-ammo = Патроны: −{ $ammo }.
news-fought =
    { $hits ->
        [0] { $who } мажет по зомби.
        [1] { $who } убивает зомби.
       *[other] { $who } убивает { $hits } зомби.
    }
news-smashed =
    { $who } { $hits ->
        [0] не может сломать баррикаду
        [1] ломает баррикаду
       *[other] ломает { $hits } баррикады
    } { FORM($building, "gen") }.
news-bit =
    { $who } бросается, и { $other } { $hits ->
        [0] уворачивается
        [1] получает укус
       *[other]
            получает { $hits ->
                [one] { $hits } укус
                [few] { $hits } укуса
               *[other] { $hits } укусов
            }
    }.
news-struck =
    { $who } атакует, и { $other } { $hits ->
        [0] уворачивается
        [1] получает рану
       *[other]
            получает { $hits ->
                [one] { $hits } рану
                [few] { $hits } раны
               *[other] { $hits } ран
            }
    }.
news-bitten =
    { $who } получает { $wounds ->
        [1] укус
       *[other]
            { $wounds ->
                [one] { $wounds } укус
                [few] { $wounds } укуса
               *[other] { $wounds } укусов
            }
    }, здоровье { $health }.
news-dodged =
    { $count ->
        [1] { $who } уходит от укуса зомби.
       *[other] { $who } уходит от укусов { $count } зомби.
    }
news-battered =
    Мертвецы { $left ->
        [0] выламывают дверь
       *[other] ломятся в дверь
    } { FORM($building, "gen") }.
news-appeared-street =
    { $count ->
        [1] Из переулка выходит зомби.
       *[other] Из переулков выходят зомби: { $count }.
    }
news-appeared-indoors =
    { $place }: внутри { $count ->
        [1] ждёт зомби
       *[other] ждут { $count } зомби
    }.
news-appeared-closet =
    { $count ->
        [1] Из шкафа вырывается зомби!
       *[other] Из шкафов вырываются зомби: { $count }!
    }
news-looted = { $who } находит: { $items }.
news-traded = { $who } и { $other } меняются: { $gives } ⇄ { $asks }.
news-declined = { $who } отказывается от обмена.
news-special =
    { $who } { $person ->
        [true] теперь ведёт
       *[false] находит
    } { FORM($special, "acc") }.
news-cards-taken =
    { $who } тайно берёт { $count ->
        [1] карту
       *[other]
            { $count ->
                [one] { $count } карту
                [few] { $count } карты
               *[other] { $count } карт
            }
    } заражения.
news-cards-shown = Проверка карт: { $shown }.
news-shows-clean = { $who } — чистая
news-shows-infected = { $who } — заражённая
news-last-infected = В живых только { $who }, и это носитель заразы.
news-turned = { $who } превращается в зомби!
news-died =
    { $rises ->
        [true] { $who } гибнет с заразой в крови и встаёт снова.
       *[false] { $who } погибает.
    }
news-put-down = { $who } больше не встанет.
news-fled =
    { $who } { $count ->
        [1] уходит
       *[other] уходят
    } { $exit ->
        [heliport] на вертолёте
        [pier] на катере
       *[bridge] по мосту
    }.
news-level =
    Заражение города { $level }: { $count ->
        [1] всё ещё не больше 1 нового зомби
       *[other] до { $count } новых зомби
    } за ход.
news-no-time-bombs = Падают бомбы.
news-no-time-approaching = В небе гул моторов, но бомб пока нет.
news-round = Начинается раунд { $round }.
news-closing-in = Мертвецы всё ближе.
news-quiet = На улицах тихо.
recap-walked =
    Сыграно за вас: { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    } ({ $place }){ $kills ->
        [0] .
       *[other] , убито зомби: { $kills }.
    }
recap-held =
    Сыграно за вас: { $kills ->
        [0] вы стояли на месте
       *[other] убито зомби — { $kills }
    }.
