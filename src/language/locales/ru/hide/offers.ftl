offer-burdens = Сыграть обузы
offer-play = { $cards } · укус { $chance }
    .brief = { $cards } · { $chance }
    .tight = { $cards } { $chance }
    .detail =
        { stance.opening }{ $takesTarget ->
            [true] . Вы станете громче всех
           *[false] { "" }
        }
offer-commit = { stance.opening }. Сыграет в ваш ход
offer-later = Решу в свой ход
    .detail = Забрать карты, выбранные заранее
offer-keep = В атаку: { $card }
offer-eat = Съесть { FORM($rescue, "acc") } · шанс { $chance }
    .detail = Открыть { more-cards }, нужно не меньше { $best }. Стоит { $stars }★
offer-succumb = Принять укус
    .detail =
        { $loses ->
            [true] Вы проиграете
           *[false] Вы потеряете добычу и уйдёте в орду
        }
    .confirm =
        { $loses ->
            [true] Вас укусят, и вы проиграете.
           *[false] Вас укусят, вы потеряете всю добычу и уйдёте в орду.
        }
layout-others = Другие пары…
layout-all-pairs = Сравнить все пары ({ $count })
