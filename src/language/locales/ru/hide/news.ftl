news-first = Начинает { $who }, с находкой «{ $card }».
news-last-round = Начался последний раунд.
news-drew = Новые карты: { $cards }.
news-laid =
    { $count ->
        [1] { $who } кладёт карту зомби взакрытую.
       *[other] { $who } кладут карты зомби взакрытую.
    }
    .own =
        { $count ->
            [0] Вы кладёте карту зомби взакрытую.
           *[other] Карты зомби кладёте вы, а также { $who }.
        }
news-last-card = В колоде оставалась одна карта, и вы её выложили: { $card }.
news-sat-out = Колода зомби кончилась раньше вашей очереди, вы пропускаете.
news-joined = Теперь вы зомби. Вы победите, если укусят всех.
news-shorter = Чем больше зомби, тем быстрее кончается колода.
news-in-round = Раунд { $round } · { $news }
news-in-rounds = Раунды { $first }–{ $last } · { $news }
news-played =
    { $you ->
        [true] Вы
       *[false] { $who }
    }: { $cards }, шум { $noise }.
news-target =
    { $you ->
        [true] Вы оказались **громче всех** ({ $cards }, шум { $noise }).
       *[false] { $who } пока **громче всех** ({ $cards }, шум { $noise }) и под атакой.
    }
news-noise = Шум: { $noises }.
    .each = { $who } { $noise }
news-attack = У орды: { $cards }.
    .own = У орды: { $cards }. Ваша карта — { $card }.
news-flips = Ваши карты боя: { $own }. У зомби: { $zombie }. Решает старшая, ничья — за вами.
news-hidden =
    { $you ->
        [true] Вы отсиделись { FORM($place, "at") }.
       *[false] { $who } отсиживается { FORM($place, "at") }.
    }
news-found =
    { $you ->
        [true] Вас нашли { FORM($place, "at") }, но не укусили.
       *[false] { $who } попадается { FORM($place, "at") }, но укуса нет.
    }
news-caught =
    { $you ->
        [true] Вас поймали, но не укусили.
       *[false] { $who } попадается, но укуса нет.
    }
news-fought =
    { $you ->
        [true] Вы отбились
       *[false] { $who } отбивается
    } от зомби: { $own } против { $zombie }.
    .armed =
        { $you ->
            [true] Вы отбились от зомби, { $own } против { $zombie }, и сломали { FORM($weapon, "acc") }.
           *[false] { $who } отбивается от зомби, { $own } против { $zombie }, и ломает { FORM($weapon, "acc") }.
        }
news-cornered =
    { $you ->
        [true] Зомби загнал вас в угол
       *[false] { $who } в углу, зомби сильнее
    }: { $zombie } против { $own }.
news-saved =
    { $you ->
        [true]
            Вы съели { FORM($rescue, "acc") }{ $stars ->
                [0] { "" }
               *[other] { " " }(−{ $stars }★)
            }, добрали карт и отбились.
       *[false] { $who } съедает { FORM($rescue, "acc") } и избегает укуса.
    }
news-bitten =
    { $you ->
        [true]
            { $stars ->
                [0] Вы проиграли бой, и вас укусили.
               *[other] Вас укусили, { $stars }★ потеряно.
            }
       *[false]
            { $stars ->
                [0] { $who } проигрывает бой и получает укус.
               *[other] { $who } получает укус и теряет { $stars }★.
            }
    }
news-loot = Добыча: { $gains }.
    .each = { $who } +{ $stars }★
news-own-loot =
    { $stars ->
        [0]
            Ваша добыча ({ $count ->
                [one] { $count } карта
                [few] { $count } карты
               *[other] { $count } карт
            }) — хлам.
       *[other]
            Ваша добыча: { $count ->
                [one] { $count } карта
                [few] { $count } карты
               *[other] { $count } карт
            } на { $stars }★.
    }
    .gear =
        { $count ->
            [1] Ваша добыча: { $gear }, { $stars }★.
           *[other]
                Ваша добыча: { $count ->
                    [one] { $count } карта
                    [few] { $count } карты
                   *[other] { $count } карт
                } на { $stars }★, в том числе { $gear }.
        }
