prompt-over = Игра окончена.
prompt-nobody-conscious = Никого из ваших людей нет на ногах.
prompt-zombies-moving = Ходят зомби.
prompt-done = В этом раунде вы сделали всё, что могли.
prompt-any-human = Выберите ход за любого из своих людей.
prompt-actions =
    { $who }: { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[other] { $actions } действий
    } ⚡.
prompt-reach =
    Здесь грозит до { $attacks ->
        [one] { $attacks } атаки
       *[other] { $attacks } атак
    } ⚠.
prompt-places =
    Обыскать: { $places ->
        [one] { $places } место
        [few] { $places } места
       *[other] { $places } мест
    }.
prompt-shared =
    { $other } { $nearer ->
        [true] ближе
       *[false] так же близко
    } { FORM($place, "to") }.
prompt-two-weapons = { $who } может оставить одно оружие. Какое убрать?
prompt-walk = Куда идёт { $who }?
prompt-act = Что делает { $who }?
prompt-who = Кто ходит дальше?
danger-knockout =
    { $who } может лишиться чувств: { $attacks ->
        [one] грозит { $attacks } атака
        [few] грозят { $attacks } атаки
       *[other] грозят { $attacks } атак
    }.
danger-death =
    { $who } может погибнуть: { $attacks ->
        [one] грозит { $attacks } атака
        [few] грозят { $attacks } атаки
       *[other] грозят { $attacks } атак
    }.
danger-time =
    { $rounds ->
        [1] Последний раунд: уезжайте, или победят зомби.
       *[other]
            Зомби победят через { $rounds ->
                [one] { $rounds } раунд
                [few] { $rounds } раунда
               *[other] { $rounds } раундов
            }.
    }
prompt-horde =
    Приказывайте или идите вперёд.
    { $who }: { $odds }.
    .quiet = Пока никого не достать. Приказывайте или идите вперёд.
    .idle = С этими приказами атак нет. Смените их или идите вперёд.
prompt-cards =
    { $cards ->
        [smash] Карта даёт снести одну баррикаду, но только сейчас.
        [raise] Сыграйте карту «{ $card }» сейчас, иначе она пропадёт.
       *[both] Сыграйте обе карты сейчас, иначе они пропадут.
    }
prompt-picked = Куда идёт { $zombie }?
prompt-group = Сколько идёт и куда?
prompt-smash = Какую баррикаду снести?
prompt-raise = Где встанет { $card }?
prompt-humans-moving = Ходят люди.
danger-car = Люди могут уехать: { $chance } за попытку. Шлите зомби к машине.
danger-sealed =
    { $open ->
        [0] Дом заколочен: люди победят, когда очистят его.
       *[other]
            Ещё { $open ->
                [one] { $open } баррикада
                [few] { $open } баррикады
               *[other] { $open } баррикад
            }, и дом заперт.
    }
preview = Если зомби пойдут сейчас:
preview-no-attacks = Если зомби пойдут сейчас, атак не будет.
preview-attacks =
    - { $who }, { $attacks ->
        [one] { $attacks } атака
        [few] { $attacks } атаки
       *[other] { $attacks } атак
    } от { $zombies }: { $odds }.
preview-brief = { $who }: { $odds }.
preview-passed = - { $who }, если атаки перейдут с погибшего соседа: { $odds }.
odds-dead = смерть { $chance }
odds-down = обморок { $chance }
odds-wounded = рана { $chance }
