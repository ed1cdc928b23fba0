task =
    { $question ->
        [keep] выбрать карту зомби
        [play] сыграть две карты
       *[other] решить, есть ли { FORM($rescue, "acc") }
    }
prompt-play =
    { $pairs ->
        [1] **С этой рукой ход только один.**
       *[other] **Какие две карты сыграть?**
    }
prompt-odds-if-loudest = Риск ниже, если кто-то будет громче.
prompt-odds-rough = Шансы примерны: зомби выбирают карты.
prompt-odds-rough-if-loudest = Риск примерный; ниже, если другие громче.
prompt-forced = **Выбора нет:** было { $kept }, пришло { $drawn }.
    .why =
        { $reason ->
            [alike] Любые две карты одинаковы.
            [burdens] Играют две карты и все обузы.
           *[few] За раунд играют две.
        }
prompt-keep = **Какую карту добавить?** Все закрытые карты атакуют самого шумного.
prompt-eat = **Съесть { FORM($rescue, "acc") }** и открыть { more-cards }? Ничьей хватит.
prompt-none = Сейчас решать нечего.
danger-solo =
    Вас { $threat ->
        [one] атакует { $threat } карта
        [few] атакуют { $threat } карты
       *[other] атакуют { $threat } карт
    } зомби. Укус — это поражение.
danger-alone = В живых только вы, атакуют вас.
danger-loudest = Атакуют самого шумного.
danger-first = Атакуют вас, если нет никого громче.
danger-louder = Атакуют самого шумного: пока это шум { $noise }.
danger-target = Ваш шум { $noise } пока выше всех, атакуют вас.
danger-behind = Последний раунд, вы отстаёте на { $stars }★.
danger-cornered =
    Ваша старшая карта — { $own }, у зомби — { $zombie }. { $loses ->
        [true] Укус — это поражение.
       *[false] Укус отнимет всю добычу.
    }
danger-horde =
    Последний раунд: для победы нужно укусить { $survivors ->
        [1] последнего выжившего
        [2] обоих выживших
       *[other] всех выживших ({ $survivors })
    }.
goal-solo = Дожить до конца без укуса
goal-horde =
    Для победы укусите { $survivors ->
        [1] последнего
        [2] обоих
       *[other] всех ({ $survivors })
    }
goal-level = Победит богатейший: пока поровну
goal-shared =
    { $count ->
        [2] Больше звёзд: { $who }
       *[other] Победит богатейший: лидеров { $count }
    }
goal-leader =
    { $you ->
        [true] Победит богатейший: пока это вы
       *[false] Победит богатейший: пока { $who }
    }
rounds-left =
    { $left ->
        [0] Последний раунд
        [1] Ещё 1 раунд
       *[other]
            { $solo ->
                [true]
                    Ещё { $left ->
                        [one] { $left } раунд
                        [few] { $left } раунда
                       *[other] { $left } раундов
                    }
               *[false]
                    Ещё до { $left ->
                        [one] { $left } раунда
                       *[other] { $left } раундов
                    }
            }
    }
