task =
    { $question ->
        [hero] выбрать героя
        [actions] отдать приказы
        [outbreak] разобраться со вспышкой
        [shortage] решить, кто голодает
        [flee] решить, какие беженцы идут
        [welcome] принять беженцев
        [replenish] решить, кого пополнят беженцы
        [discharge] решить, кого выписать
        [patch] решить, кого подлечить
        [advance] решить, какие зеды идут первыми
        [clashes] выбрать первый бой
        [result] принять поражение или перебросить
        [hits] поделить раны
        [wound] решить судьбу героя
        [repel] решить, какие зеды встанут раньше
        [where] назвать дорогу для судьбы
        [find] выбрать находку
       *[effect] сделать выбор по карте
    }
question-hero = Выберите первого героя, остальных даст жребий. Новичкам подойдёт { $hero }.
question-outbreak = Вспышка сейчас поднимет новых зедов. Погасить её картой «{ $title }»?
question-shortage = Припасы кончились. Какой отряд получит рану?
question-flee = Групп беженцев, идущих на клетку к городу: { $count }. Кто идёт?
question-welcome = Пришли беженцы. Укрыть их ради очков или вооружить и пополнить ополчение?
question-replenish =
    Какое ополчение пополнить? Можно ещё { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[other] { $count } раз
    }.
question-discharge = Кого выписать из больницы? Он вернётся в Центр, готовый к бою.
question-patch = С какого отряда снять рану? Осталось: { $count }.
question-advance = На клетке помещаются два отряда зедов. Какой идёт вперёд?
question-clashes = На одной дороге несколько боёв. Какой первый?
question-result =
    { $unit }: поражение на { $space }, { $taken ->
        [one] { $taken } рана
        [few] { $taken } раны
       *[other] { $taken } ран
    }. Перебросить картой «{ $title }»? Шанс { $chance }.
question-hits =
    { $hits ->
        [1] Какие зеды получат рану?
       *[other]
            Поделите между зедами { $hits ->
                [one] { $hits } рану
                [few] { $hits } раны
               *[other] { $hits } ран
            }.
    }
    .won = { $unit }: победа на { $space }.
    .lost = { $unit }: поражение на { $space }.
    .weaken = На 3 точках зеды слабеют.
    .rout = Отряд с 2 ранами и больше отступает.
question-wound = { $unit } сейчас погибнет. Отменить раны картой «{ $title }»?
question-repel = Отступая, толпа делится. Какие зеды встанут ближе к городу?
question-card = **{ $title }**: что выберете?
    .where = **{ $title }**: где? { $effects }
    .road = **{ $title }**: на какой дороге? { $effects }
    .brief = Где? { $effects }
    .now = Затем «{ $title }». { $rule }
    .kept = Затем вы получите карту «{ $title }».
question-find = Два кубика дали разное. Что возьмёте?
question-actions = Отдайте приказы.
answer-hero = Сила { $strength }. { $role }
answer-road =
    { $count ->
        [one] { $count } отряд
        [few] { $count } отряда
       *[other] { $count } отрядов
    } зедов, впереди { $condition } на { $space }
    .clear = Зедов нет
    .yours =
        Ваши: { $any ->
            [true] { $units }
           *[false] никого
        }
answer-undefended = Без защиты
answer-patient = Вернётся с силой { $condition }
answer-piece = Сила { $condition }, { $space }
answer-refugees = Из { FORM($village, "gen") }
    .vips = Важные лица
    .detail = { $from } → { $to }
answer-share = { $foe }: { $hits }
    .destroys = Уничтожены: { $foe }.
    .leaves = Остаются: { $foes }
answer-nobody-else = Остальных не трогать. Чем меньше целых отрядов ополчения, тем реже уходит еда
answer-play = Сыграть карту
answer-keep = Сберечь карту
answer-arm = Вооружить
    .detail = До двух раз: вернуть ополчению полную силу или забрать его из больницы
answer-shelter = Укрыть
    .detail = Они улучшат эпилог, а вооружить их можно и позже
