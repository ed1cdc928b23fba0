empty-gun = пустой { $gun }
    .title = Пустой { $gun }
or-more =
    { $roll ->
        [6] 6
       *[other] { $roll }+
    }
card-melee = Убивает на { or-more }.
card-kicks-back = «Упс» стоит вам жизни.
card-gun = Дальность { $range }. Убивает на { or-more }.
card-spread = Задевает и всех рядом с целью.
card-loads = Патроны кончаются после «Упс» №{ $loads }.
card-club = Как дубина — на { or-more }.
card-no-club = Как дубина не годится.
card-reload = Перезаряжает оружие.
card-heal =
    Возвращает { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[other] { $lives } жизней
    } вам или соседу.
card-hurry =
    Даёт в этом ходу ещё { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[other] { $actions } действий
    }.
card-keys = У кого они, тот может завести машину.
card-ambush = Из укрытия вываливается зомби. Кто его убьёт, берёт находку.
card-frenzy =
    В следующий ход у каждого зомби { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[other] { $actions } действий
    }.
    .now =
        В этот ход у каждого зомби { $actions ->
            [one] { $actions } действие
            [few] { $actions } действия
           *[other] { $actions } действий
        }.
card-raise = В следующий ход зомби могут поднять ещё одного в пустой комнате.
    .now = Зомби могут поднять ещё одного в пустой комнате сейчас, иначе карта пропадёт.
card-smash = В следующий ход зомби могут снести одну баррикаду.
    .now = Зомби могут снести одну баррикаду сейчас, иначе карта пропадёт.
card-barricade = Следующая баррикада бесплатна и ставится на любую дверь или окно.
card-draw =
    Возьмите ещё { $finds ->
        [one] { $finds } находку
        [few] { $finds } находки
       *[other] { $finds } находок
    }.
card-line = - **{ $title }:** { $text }
two-sentences = { $first } { $second }
