change-supplies = припасы { $by }
change-actions = действия { $by }
change-ammo = патроны { $by }
change-infection = заражение { $by }
change-research = наука { $by }
modifier-melee = { $by } к перевесу в рукопашной
modifier-gunfire = { $by } к силе выстрела
modifier-forage = { $by } к броскам поиска
modifier-science = { $by } к броскам опытов и лечения
modifier-pace = { $by } к дальности хода
condition-exposed = укрытия не помогают в обороне
condition-frenzy = зеды, победив в атаке, идут снова
condition-no-gunfire = стрелять нельзя
effect-none = ничего не происходит
    .sentence = Ничего не происходит.
effect-change = { $change }
    .sentence = Итог: { $change }.
effect-modify = { $modifier } на этот ход
    .sentence = { $modifier } на этот ход.
effect-exposed = в этот ход укрытия не помогают в обороне
    .sentence = В этот ход укрытия не помогают в обороне.
effect-frenzy = в этот ход зеды, победив в атаке, идут снова
    .sentence = В этот ход зеды, победив в атаке, идут снова.
effect-no-gunfire = в этот ход стрелять нельзя
    .sentence = В этот ход стрелять нельзя.
effect-discharge =
    из больницы { $count ->
        [one] выходит { $count } пациент
        [few] выходят { $count } пациента
       *[other] выходят { $count } пациентов
    }
    .sentence =
        Из больницы { $count ->
            [one] выходит { $count } пациент
            [few] выходят { $count } пациента
           *[other] выходят { $count } пациентов
        }.
effect-patch =
    снимите { $count ->
        [one] { $count } рану
        [few] { $count } раны
       *[other] { $count } ран
    } с отрядов вне больницы
    .sentence =
        Снимите { $count ->
            [one] { $count } рану
            [few] { $count } раны
           *[other] { $count } ран
        } с отрядов вне больницы.
effect-hurry =
    { $count ->
        [one] { $count } группа беженцев идёт
        [few] { $count } группы беженцев идут
       *[other] { $count } групп беженцев идут
    } на клетку
    .sentence =
        { $count ->
            [one] { $count } группа беженцев идёт
            [few] { $count } группы беженцев идут
           *[other] { $count } групп беженцев идут
        } на клетку.
effect-hero = в Центр приходит новый герой
    .sentence = В Центр приходит новый герой.
effect-muster = новые зеды встают на Старте каждой дороги, где их нет
    .sentence = Новые зеды встают на Старте каждой дороги, где их нет.
effect-relief = вы побеждаете
    .sentence = Вы побеждаете.
effect-rise-start = новые зеды встают на Старте
    .sentence = Новые зеды встают на Старте.
effect-rise-village = новые зеды встают в деревне
    .sentence = Новые зеды встают в деревне.
effect-rise-site = новые зеды встают на объекте
    .sentence = Новые зеды встают на объекте.
effect-rise-outbreak = новые зеды встают в ближайшем к городу хаосе, а без него — в деревне
    .sentence = Новые зеды встают в ближайшем к городу хаосе, а без него — в деревне.
effect-strike =
    передние зеды получают { $hits ->
        [one] { $hits } рану
        [few] { $hits } раны
       *[other] { $hits } ран
    }
    .sentence =
        Передние зеды получают { $hits ->
            [one] { $hits } рану
            [few] { $hits } раны
           *[other] { $hits } ран
        }.
effect-wound =
    ваш дальний отряд получает { $hits ->
        [one] { $hits } рану
        [few] { $hits } раны
       *[other] { $hits } ран
    }
    .sentence =
        Ваш дальний отряд получает { $hits ->
            [one] { $hits } рану
            [few] { $hits } раны
           *[other] { $hits } ран
        }.
effect-mutate = передние зеды мутируют: { $trait }
    .sentence = Передние зеды мутируют: { $trait }.
effect-advance = все зеды наступают
    .sentence = Все зеды наступают.
effect-repel = передние зеды отступают
    .sentence = Передние зеды отступают.
effect-mend = все зеды исцеляются
    .sentence = Все зеды исцеляются.
effect-riot = на объекте начинается хаос
    .sentence = На объекте начинается хаос.
effect-calm = хаос без зедов исчезает
    .sentence = Хаос без зедов исчезает.
effect-fortify = один ваш отряд даром получает баррикаду
    .sentence = Один ваш отряд даром получает баррикаду.
effect-collapse = баррикада рушится
    .sentence = Баррикада рушится.
effect-evacuate = селяне бегут, а их ополчение может уйти
    .sentence = Селяне бегут, а их ополчение может уйти.
effect-maul = дальняя группа беженцев гибнет
    .sentence = Дальняя группа беженцев гибнет.
effect-raiders = на Старте появляются налётчики
    .sentence = На Старте появляются налётчики.
effect-vips = на Старте появляются важные лица
    .sentence = На Старте появляются важные лица.
effect-component = на объекте появляется последний компонент
    .sentence = На объекте появляется последний компонент.
effect-on = на { $where } { $effects }
    .sentence = На { $where } { $effects }.
effect-if-held = если { $place } без зедов и хаоса, то { $held }
    .sentence = Если { $place } без зедов и хаоса, то { $held }.
effect-if-lost = если { $place } под зедами или в хаосе, то { $lost }
    .sentence = Если { $place } под зедами или в хаосе, то { $lost }.
effect-held-or-lost = если { $place } без зедов и хаоса, то { $held }; иначе { $lost }
    .sentence = Если { $place } без зедов и хаоса, то { $held }; иначе { $lost }.
effect-roll = бросьте кубик: на { $from }+ { $high }; иначе { $low }
    .sentence = Бросьте кубик: на { $from }+ { $high }; иначе { $low }.
effect-choose = выберите: { $options }
    .sentence = Выберите: { $options }.
effect-option = { $option } ({ $effects })
effect-repeated = { $effect } (×{ $times })
where-fate = дороге, которую назовёт судьба,
where-every = каждой дороге
where-chosen = дороге по вашему выбору
where-strongest = дороге с сильнейшими зедами
where-weakest = дороге со слабейшими зедами
where-road = дороге «{ $road }»
event-rule =
    { $when ->
        [refugees] Сразу.
        [outbreak] До проверки вспышки.
        [supplies] До еды.
        [zeds] До хода зедов.
       *[actions] До ваших действий.
    } { $effects }
event-refugees = Идёт групп беженцев: { $count }
event-outbreak = Вспышка: при заражении { $from }+
    .no = Вспышка: нет
event-eat = Съесть припас: если целых отрядов ополчения { $from }+
    .always = Съесть припас: да
    .never = Съесть припас: нет
event-zeds = Зеды идут: { $roads }
    .none = Зеды стоят
event-road-twice = { $road } ×2
event-arrivals = Затем новые зеды на Старте: { $roads }
event-actions = Действий: { $count }
fate-on-road = На этой дороге. { $effects }
fate-between-actions = Играется между действиями. { $effects }
fate-lost-fight = Играется при проигранной рукопашной: перебросьте.
fate-outbreak = Играется при вспышке: заражение падает, но зеды не встают и судьба не тянется.
fate-breach = Играется сама, когда зеды вошли бы в Центр: этот шаг пропадает.
fate-fatal-hit = Играется, когда герой погиб бы: он не получает этих ран.
