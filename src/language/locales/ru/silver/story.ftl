story-briefed = Силвер-Сити захвачен мёртвыми, и бомбардировщики уже в пути. { $goal }
story-picked = { $who } — { $character }.
story-started =
    { $grounded ->
        [true] **Летать некому**, так что вертолёт — не выход. Начинает { $who }.
       *[false] Начинает { $who }.
    }
story-walked =
    { $who } { $halted ->
        [true] замирает
       *[false] идёт
    } на { $cell } ({ $place }).
story-waited = { $who } стоит на месте.
story-pushed = { $who } толкается, и { $other } отлетает на { $cell }.
story-checked =
    { $who } проверяет { FORM($building, "acc") } (🎲 { $roll }): { $barricades ->
        [0] баррикад нет
        [1] по баррикаде на каждой двери
       *[other] по { $barricades } баррикады на каждой двери
    }.
story-opened = { $who } открывает дверь { FORM($building, "gen") }.
story-indoor-card =
    Карта помещения: *{ $card }*, { $boxes ->
        [0] новых ящиков нет
       *[other]
            { $boxes ->
                [one] { $boxes } ящик
                [few] { $boxes } ящика
               *[other] { $boxes } ящиков
            }
    }.
story-barricaded = { $who } заваливает дверь { FORM($building, "gen") }.
story-unbarred = { $who } снимает баррикаду с двери { FORM($building, "gen") }. { story-barricades-left }
story-barricades-left =
    { $left ->
        [0] Баррикад не осталось.
       *[other] Осталось баррикад: { $left }.
    }
story-attacked =
    { $who } { $manner ->
        [teeth] кусает
        [fists] бьёт кулаком
        [swing] бьёт ({ $weapon })
       *[fire] стреляет ({ $weapon })
    }, цель — { $target } (🎲 { $rolls }): { $struck ->
        [zombie] **убит**
        [door] сломана
        [player] **1 рана**
       *[nothing] мимо
    }{ $ammoSpent ->
        [0] .
       *[other] . Патроны: −{ $ammoSpent }.
    }
story-barricade = баррикада на двери { FORM($building, "gen") }
story-healed =
    { $self ->
        [true] { $who } применяет аптечку: здоровье { $health }.
       *[false] { $who } применяет аптечку, и { $patient } поправляется: здоровье { $health }.
    }
story-fed = { $who } ест: здоровье { $health }.
story-site-horde = { $place }, { $cell }: там **орда**.
story-site-clear = { $place }, { $cell }: чисто.
story-site-blocked = { $place }, { $cell }: **завал**.
story-exit-revealed = **Открывается карта { FORM($exit, "gen") }: { $card }.**
story-looked = { $who } видит вертолётную площадку и может рассказать, что там. Или солгать.
story-heliport-seen = Тайна: { $pilot } видит, что там { $card }.
story-packed = { $who } берёт с собой: { $items }.
story-looted = { $who } открывает ящик. *{ $card }*: { $items }.
story-looted-zombie = { $who } открывает ящик. *{ $card }*!
story-looted-nothing = { $who } открывает ящик. Пусто.
story-equipped = { $who } берёт в руки { FORM($weapon, "acc") }.
story-bare-handed = { $who } убирает оружие.
story-dropped = { $who } выбрасывает { FORM($item, "acc") }.
story-supplied =
    { $count ->
        [0] Патроны не достались никому.
       *[other] Патроны получают: { $who }.
    }
story-gave = { $who } отдаёт { FORM($ware, "acc") }, забирает { $other }.
story-took = { $who } берёт { FORM($ware, "acc") } с тела ({ $other }).
story-offered = { $who } и { $other } обсуждают обмен: { $gives } ⇄ { $asks }.
story-traded = { $who } соглашается.
story-declined = { $who } отказывается.
story-withdrew = { $who } отменяет обмен.
story-special-taken = **{ $who } { $person ->
        [true] теперь ведёт
       *[false] находит
    } { FORM($special, "acc") }.**
story-zombie-at = новый { $zombie } на { $cell }
story-appeared-street =
    { $count ->
        [1] Из переулка без присмотра выходит зомби
       *[other] Из переулков без присмотра выходят зомби
    }: { $where }.
story-appeared-indoors =
    { $count ->
        [1] Внутри зомби
       *[other] Внутри { $count } зомби
    }: { $where }.
story-appeared-closet =
    { $count ->
        [1] Вырывается
       *[other] Вырываются
    } зомби: { $where }.
story-appeared-horde =
    { $count ->
        [1] Оборачивается
       *[other] Оборачиваются
    } зомби: { $where }.
story-appeared-event =
    { $count ->
        [1] Приходит
       *[other] Приходят
    } зомби: { $where }.
story-shambled =
    { $count ->
        [1] { $zombie } ковыляет ближе.
       *[other] Ближе ковыляют зомби: { $count }.
    }
story-mauled =
    { $zombies } { $count ->
        [1] атакует
       *[other] атакуют
    } (🎲 { $rolls }), и { $who } получает **{ $wounds ->
        [one] { $wounds } рану
        [few] { $wounds } раны
       *[other] { $wounds } ран
    }**: здоровье { $health }.
story-missed =
    { $zombies } { $count ->
        [1] атакует
       *[other] атакуют
    } (🎲 { $rolls }), но { $who } уворачивается.
story-battered = Мертвецы ломятся в дверь { FORM($building, "gen") } (🎲 { $rolls }). { story-barricades-left }
story-haunted =
    { $who } с того света { $spares ->
        [true] отводит орду. Под защитой
       *[false] натравливает орду. Жертва
    } — { $other }.
story-drifted = Разбрелись зомби, стоявшие без дела: { $count }.
story-cards-drawn =
    { $who } берёт взакрытую **{ $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } заражения**.
story-cards-passed =
    { $other } передаёт, а { $who } берёт взакрытую **{ $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } заражения**.
story-card-seen = Знаете только вы: вам досталось — { $cards }.
story-cards-called = Проверка карт. Показать карту заражения должны: { $who }.
story-cards-shown = Карты открыты: { $shown }.
story-shows-clean = { $who } — чистая
story-shows-infected = { $who } — **заражённая**
story-turned = **{ $who } { $willing ->
        [true] показывает заражённую карту и превращается
       *[false] превращается
    } в зомби.**
story-last-infected = В живых только { $who }, и это носитель заразы. Игра кончается раньше, чем можно обратиться, поэтому это происходит сразу.
story-put-down = **{ $who } падает навсегда** на { $cell }.
story-died = **{ $who } погибает** на { $cell }{ $holds ->
        [true] . На руках: { $cards }.
       *[false] .
    }{ $rises ->
        [true] { " " }Тело снова встаёт.
       *[false] { "" }
    }
story-fled = **{ $who } { $count ->
        [1] уходит
       *[other] уходят
    } { $exit ->
        [heliport] на вертолёте
        [pier] на катере
       *[bridge] по мосту
    }.**
story-round = **Раунд { $round }: уровень заражения растёт до { $level }.** Из переулков без присмотра выходит до { $zombies } зомби за ход.
story-event-applied = Событие: **{ $name }.** { $flavour } { $effect }
story-event-redrawn = Событие: **{ $name }.** Этот выход уже видели, поэтому берут другое.
story-event-void = Событие: **{ $name }.** Этот выход закрыт, ничего не происходит.
story-no-time-bombs = **Бомбы сброшены!**
story-no-time-approaching = Карта «Времени нет»: в небе гул моторов, но бомб пока нет.
