refuse-type-just = Введите просто `{ $move }`.
refuse-no-actions = В этом ходу действий не осталось. Введите `end`.
refuse-no-question = Отвечать сейчас не на что. Отдайте приказ или введите `end`.
refuse-question-first = Сначала нужно { task }. Ответы: { $answers }.
refuse-no-unit = Сначала назовите свой отряд. { your-units }
refuse-unit-dead = { $unit } больше не с нами. { your-units }
refuse-unit-absent = { $unit } не участвует в обороне. { your-units }
your-units =
    { $any ->
        [true] У вас есть: { $units }.
       *[false] У вас никого не осталось.
    }
refuse-in-hospital = { $unit } в больнице. Чтобы вернуть их, вылечите их или вооружите беженцев.
refuse-moved = { $unit }: в этом ходу идти больше нельзя. Переход, атака, стройка и подбор делят одно движение.
refuse-not-released = { $unit } не уйдут из деревни, пока туда не войдут зеды. Стрелять, искать и строить они могут.
refuse-no-destination = После отряда назовите клетку: `{ $example }`. Ещё есть центр, больница и лаборатория.
refuse-already-there = Отряд уже там. Назовите другую клетку.
refuse-enter-start = { $space } — это Старт, туда входят только зеды. Дождитесь, пока они выйдут.
refuse-civilians-indoors = В больницу и лабораторию ходят только герои. Ополчение нужно на дорогах.
refuse-too-far =
    { $space }: туда { $steps ->
        [one] { $steps } клетка
        [few] { $steps } клетки
       *[other] { $steps } клеток
    }, а отряд «{ $unit }» проходит { $most }.
refuse-way-blocked = { $space }: путь туда перекрыт зедами или хаосом. На первой такой клетке отряд встаёт.
refuse-space-taken = На { $space } стоит другой отряд, а место одно. Сначала уведите его.
refuse-must-attack = Войти на { $space } — значит драться: введите `{ $move }`.
refuse-nobody-to-attack = { $space }: там некого атаковать. Введите `{ $move }`.
refuse-stealth-fires = { $unit } не стреляет. Возьмите другой отряд.
refuse-no-gunfire = Событие этого хода запрещает стрельбу. Атаковать можно.
refuse-no-ammo = Патронов нет. Поищите их или атакуйте врукопашную.
refuse-fire-indoors = Из больницы и лаборатории не стреляют. Сначала выйдите.
refuse-no-target = После отряда назовите клетку: `{ $example }`.
refuse-nothing-to-fire-at = { $space }: там не в кого стрелять. Назовите клетку с зедами.
refuse-fire-at-start = По зедам на Старте не стреляют. Дождитесь, пока они выйдут.
refuse-out-of-range =
    До { $space } { $steps ->
        [one] { $steps } клетка
        [few] { $steps } клетки
       *[other] { $steps } клеток
    }, а отряд «{ $unit }» бьёт на { $range }. Подойдите ближе.
refuse-forage-in-chaos = На { $space } хаос. Сначала наведите порядок, потом ищите.
refuse-nothing-to-find = { $space }: там нечего искать. Где можно: { $places }.
refuse-stealth-builds = { $unit } не строит. Возьмите другой отряд.
refuse-barricade-in-town = Баррикады ставят на дорогах за городом. Сначала выведите отряд.
refuse-second-barricade = На этой дороге уже есть баррикада. Она стоит, пока её не пройдут зеды.
refuse-barricade-cost =
    Баррикада стоит { $cost ->
        [one] { $cost } припас
        [few] { $cost } припаса
       *[other] { $cost } припасов
    }, а у вас { $supplies }. Поищите ещё.
refuse-stealth-restores = { $unit } не наводит порядок. Возьмите другой отряд.
refuse-no-chaos = { $space }: хаоса там нет. Войдя в хаос, отряд наводит порядок сам.
refuse-component-elsewhere = Последний компонент не здесь. Сначала приведите отряд туда: { $place }.
refuse-no-component = Последнего компонента пока нет. Он появится, когда наука дойдёт до 7.
refuse-name-refugees = Назовите их клетку: { $spaces }.
refuse-no-refugees = На дорогах нет беженцев.
refuse-villagers-stay = Селяне не уйдут из дома, пока зеды не возьмут деревню.
refuse-already-led = Каждую группу беженцев можно вести раз за ход.
refuse-refugees-blocked = Путь им преграждают зеды. Сначала очистите следующую клетку.
refuse-nobody-to-arm = В лагере некого вооружать. Важные лица не воюют.
refuse-armed-already = За ход вооружают только одну группу из лагеря. Попробуйте в следующий.
refuse-too-late-to-arm = Лагерь вооружают только до первого действия. Попробуйте в следующий ход.
refuse-nobody-reduced = Ослабленного ополчения нет, пополнять некого.
refuse-no-scientist = Для этого нужен учёный ({ $heroes }), а у вас его нет.
refuse-scientist-elsewhere = Сначала туда должен прийти учёный: `{ $move }`.
refuse-no-patients = В больнице некого лечить. Раненые герои приходят туда сами.
refuse-research-done = Антидот у вас. Изучать больше нечего.
refuse-needs-component = Наука не сдвинется, пока последний компонент не принесут в Центр.
refuse-science-cost = С уровня науки { $level } это стоит 1 припас. Сначала поищите.
refuse-trial-used = Живой опыт — один за ход: введите просто `trial` или, за действие, `research`.
refuse-trial-needs-hero = Живой опыт ставит только { $hero }, в лаборатории.
refuse-speech-given = { $hero } произносит речь лишь раз за игру, и она уже была.
refuse-speech-needs-hero = Введите просто `speech`, когда { $hero } в Центре или на городской клетке.
refuse-aid-needs-hero = Первую помощь оказывает только { $hero }, а этого героя у вас нет.
refuse-aid-cost = Первая помощь стоит 1 припас, а их нет. Сначала поищите.
refuse-aid-out-of-reach = Назовите другой раненый отряд на клетке, где стоит { $hero }, или на соседней. Из здания не дотянуться.
refuse-no-cards = У вас нет карт судьбы. Хорошие остаются у вас, когда выпадают.
refuse-card-not-held = У вас есть: { $cards }.
refuse-card-useless = Сейчас от этой карты нет толку. { $rule }
