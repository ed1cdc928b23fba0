story-commands = { $player } командует зомби.
story-plays = { $player } играет за людей: { $humans }.
story-moved = { $who } идёт на { $cell }.
story-held = { $who } стоит на месте.
story-searched = { $who } обыскивает { FORM($place, "acc") }: **{ $find }**. { $text }
    .nothing = { $who } обыскивает { FORM($place, "acc") }: ничего не осталось.
story-drew = { $who } берёт ещё находку: **{ $find }**. { $text }
    .nothing = { $who } берёт ещё находку: ничего не осталось.
story-found-keys = { $who } находит ещё и **ключи**!
story-aimed = { $who } целится.
story-shot = { $who } стреляет в { $zombie }, оружие — { $weapon } (🎲 { $roll }): { $result }.
story-swung = { $who } бьёт { $zombie }, оружие — { $weapon } (🎲 { $roll }): { $result }.
story-punched = { $who } бьёт { $zombie } голыми руками (🎲 { $roll }): { $result }.
roll =
    { $aimed ->
        [true] { $die }, +1 за прицел
       *[false] { $die }
    }
    .second = { roll }; нужен дубль: { $second }
result-killed = **убит**
result-pushed = отброшен
result-staggered = попадание, но отступать ему некуда
result-missed = мимо
result-turn-lost = **Упс!** Нога подвернулась, остаток хода потерян
result-action-lost = **Упс!** Нога подвернулась, действие потеряно
result-emptied = **Упс!** Патроны кончились, нужна перезарядка
result-misfired = **Упс!** Осечка, но стрелять ещё можно
result-kicked-back = **Упс!** Отдача отнимает жизнь: { $weapon } не шутит
story-sprayed =
    .zombie =
        Разлёт задевает { $target } (🎲 { $die }): { $hit ->
            [true] **убит**
           *[false] мимо
        }.
    .human =
        Разлёт задевает { FORM($target, "acc") } (🎲 { $die }): { $hit ->
            [true] **рана**
           *[false] мимо
        }.
story-reloaded = { $who } перезаряжает оружие.
story-hurried =
    { $who } тратит { FORM($item, "acc") } и получает ещё { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[other] { $actions } действий
    }.
story-healed =
    { $who } тратит { FORM($item, "acc") }. У { FORM($other, "gen") } теперь { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[other] { $lives } жизней
    }.
story-revived =
    { $who } тратит { FORM($item, "acc") }. { $other } приходит в себя: { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[other] { $lives } жизней
    }.
story-gave = { $who } отдаёт { FORM($item, "acc") } { FORM($other, "dat") }.
story-took = { $who } берёт { FORM($item, "acc") }.
    .from = { $who } берёт { FORM($item, "acc") } у { FORM($other, "gen") }.
story-dropped = { $who } оставляет { FORM($item, "acc") } на { $cell }.
    .gone = { $who } выбрасывает { FORM($item, "acc") }.
story-lifted = { $who } взваливает { FORM($other, "acc") } на плечи.
story-lowered = { $who } опускает { FORM($other, "acc") }.
story-barricaded = { $who } заколачивает { FORM($opening, "acc") }.
story-unbarred = { $who } освобождает { FORM($opening, "acc") }.
story-broke =
    .smash = **Баррикада снесена: { $opening }.**
    .crowd = **Баррикада не держит толпу из { $crowd } зомби и больше: { $opening }.**
story-car-opened = **Все места обысканы. Машина открыта.**
story-boarded = { $who } в машине.
story-alighted = { $who } выходит на { $cell }.
story-cranked =
    { $who } крутит стартер (🎲 { $die }): { $started ->
        [true] **завелась!**
       *[false] мотор чихает и глохнет.
    }
story-marched =
    { $zombies ->
        [0] Зомби стоят на месте.
        [one] { $zombies } зомби ковыляет дальше.
       *[other] { $zombies } зомби ковыляют дальше.
    }
story-mauled =
    { $zombies } { $count ->
        [1] атакует
       *[other] атакуют
    } { FORM($who, "acc") }
    .outright = { story-mauled }, и увернуться нельзя.
    .wounded =
        { story-mauled } (🎲 { $dice }): **{ $wounds ->
            [one] { $wounds } рана
            [few] { $wounds } раны
           *[other] { $wounds } ран
        }**, { $lives ->
            [one] осталась { $lives } жизнь
            [few] осталось { $lives } жизни
           *[other] осталось { $lives } жизней
        }.
    .unharmed = { story-mauled } (🎲 { $dice }): без вреда.
    .unconscious = { story-mauled } (🎲 { $dice }).
story-haunted = { $player } натравливает { $zombies } на { FORM($who, "acc") }.
    .car = { $player } натравливает { $zombies } на машину.
story-fainted = **{ $who } теряет сознание.**
story-died = **{ $who } гибнет** и встаёт на { $cell } как { $zombie }.
story-spawned = На { $cell } появляется { $zombie }.
ending-escaped = В раунде { $round } машина с рёвом уносится прочь.
ending-sealed = В раунде { $round } дом заколочен наглухо.
ending-fallen = В раунде { $round } падает последний человек.
ending-overrun = После раунда { $round } сходятся мертвецы со всего города.
ending-humans-win = **Люди побеждают:** { $players }. Спаслись: { $humans }.
ending-zombies-win = **Зомби побеждают:** { $player }.
ending-zombies-lose = Зомби проигрывают: { $player }.
ending-places = Места: { $places }.
    .one = { $place }. { $player }
ending-score = Счёт: { $score }.
ending-left-behind = Не уехали: { $humans }.
ending-dead = Погибли: { $humans }.
