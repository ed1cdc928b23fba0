refuse-extra-words = Введите просто `{ $move }`.
refuse-humans-only = Это ход людей. Вы командуете зомби: попробуйте `advance`.
refuse-zombies-only = Зомби командует только их игрок.
refuse-no-human = Сначала укажите, кто ходит: `{ $form }`. Ваши люди: { $yours }.
refuse-not-yours = За { FORM($who, "acc") } ходит другой игрок. Ваши люди: { $yours }.
refuse-dead = { FORM($who, "gen") } нет в живых.
refuse-unconscious = { $who } без сознания, пока не вылечат.
refuse-two-weapons = { $who } может оставить одно оружие. Сначала бросьте или отдайте второе.
refuse-slipped = { $who } после «Упс» ничего не может в этом раунде, даже даром.
refuse-no-actions = У { FORM($who, "gen") } не осталось действий в этом раунде.
refuse-carrying = { $who } несёт { FORM($other, "acc") }. Сначала опустите: это даром.
refuse-in-car = { $who } в машине. Сначала выйдите: `leave`.
refuse-no-cell =
    Назовите { $edition ->
        [hex] гекс
       *[square] клетку
    } буквой и числом, от A1 до { $last }.
refuse-already-there = { $who } уже на { $cell }.
refuse-cell-filled =
    На { $cell } преграда: { $obstacle }. Выберите { $edition ->
        [hex] соседний гекс
       *[square] соседнюю клетку
    }.
refuse-cell-taken =
    На { $cell } занято. Выберите { $edition ->
        [hex] свободный гекс
       *[square] свободную клетку
    }.
refuse-no-route = Все пути на { $cell } перекрыты фигурами или баррикадами.
refuse-too-far =
    До { $cell } { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }, а { $who } за { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[other] { $actions } действий
    } пройдёт { $limit }.
the-place = { $place }
the-place-at = { $place } ({ $cell })
places-left =
    { $count ->
        [0] Больше обыскивать нечего.
       *[other] Ещё можно обыскать: { $left }.
    }
refuse-searched = { $who } не может обыскать { FORM($place, "acc") } второй раз. { places-left }
refuse-far-from-site =
    { FORM($who, "dat") } нужно стоять рядом с местом обыска{ $edition ->
        [hex] .
       *[square] , не по диагонали.
    } { places-left }
refuse-no-zombie = Назовите зомби на поле по номеру, например `z3`.
refuse-out-of-reach =
    { $zombie } не достать. Он должен быть возле { FORM($who, "gen") }{ $edition ->
        [hex] { "" }
       *[square] , не по диагонали
    }, без преград между ними.
refuse-hit-from-car = { $zombie } не достать. Он должен быть у двери машины.
refuse-no-gun = { FORM($who, "dat") } не из чего стрелять. Соседнего зомби можно ударить: `attack`.
refuse-gun-empty = Патронов нет. Перезарядите { FORM($gun, "acc") } или ударьте: `attack`.
refuse-shoot-from-car = Из машины можно стрелять только в зомби у её двери.
refuse-out-of-range = До { $zombie } — { $distance }, а { $gun } бьёт на { $range }.
refuse-out-of-sight = { $zombie } не видно за стеной, баррикадой или кустом.
refuse-already-aiming = { $who } уже целится.
refuse-no-action-after-aim = После прицела у { FORM($who, "gen") } не останется действия на атаку.
items-held =
    { $count ->
        [0] У { FORM($who, "gen") } ничего нет.
       *[other] У { FORM($who, "gen") } есть: { $held }.
    }
refuse-no-item = Назовите вещь. { items-held }
refuse-lacks-item = Вещи «{ $item }» нет. { items-held }
refuse-give-whom = Укажите, кому отдать: `{ $move } ИМЯ`.
refuse-cannot-receive = { $other } не в состоянии это взять.
refuse-far-from-receiver = { $other } и { $who } должны стоять рядом, без преград между ними.
refuse-receiver-armed = У { FORM($other, "gen") } уже есть оружие, сначала его нужно бросить.
refuse-weapon-first = { FORM($who, "dat") } сначала нужно расстаться с оружием.
refuse-drop-keys = Без ключей никто не уедет. Их можно отдать, но не бросить.
refuse-take = { $who } может взять только вещь со своей клетки или, за 1 действие, у соседа без сознания: `{ $move } ВЕЩЬ ИМЯ`.
refuse-use-keys = Ключи нужны для хода `start`, из машины.
refuse-use-weapon = Оружие применяют ходами `attack` и `shoot`.
refuse-too-dear =
    На { FORM($item, "acc") } нужно { $cost ->
        [one] { $cost } действие
        [few] { $cost } действия
       *[other] { $cost } действий
    }, а у { FORM($who, "gen") } — { $actions }.
refuse-nothing-to-reload = { FORM($who, "dat") } нечего перезаряжать.
refuse-unhurt = У { FORM($who, "gen") } нет ран.
refuse-far-from-patient =
    { $other } и { $who } должны быть рядом{ $edition ->
        [hex] { "" }
       *[square] , не по диагонали
    }, а того, кого несут, лечить нельзя.
refuse-lift-whom = Назовите человека без сознания, которого нужно поднять.
refuse-can-walk = { $other } может идти. Носят только тех, кто без сознания.
refuse-not-lying = { $other } не лежит на земле.
refuse-far-from-fallen =
    { FORM($who, "dat") } нужно стоять возле { FORM($other, "gen") }{ $edition ->
        [hex] .
       *[square] , не по диагонали.
    }
refuse-lower-where =
    { $edition ->
        [hex] Назовите свободный гекс возле { FORM($who, "gen") }.
       *[square] Назовите свободную клетку возле { FORM($who, "gen") }, не по диагонали.
    }
refuse-not-carrying = { $who } никого не несёт.
refuse-no-opening = Назовите дверь или окно: { $openings }.
refuse-barricaded = Там уже есть баррикада: { $opening }.
refuse-not-barricaded = Там нет баррикады: { $opening }.
refuse-far-from-opening = Сначала встаньте { FORM($opening, "at") }, с любой стороны: { $cells }.
refuse-already-in-car = { $who } уже в машине.
refuse-car-shut = Машина заперта, пока не обысканы: { $places }.
refuse-far-from-car = { FORM($who, "dat") } нужно стоять у боковой двери, на { $doors }.
refuse-no-keys = Завести машину можно только с ключами, а у { FORM($who, "gen") } их нет.
refuse-board-first = { FORM($who, "dat") } сначала нужно сесть в машину (`board`) с { $doors }.
refuse-no-free-door = Назовите свободную дверь машины: { $doors }.
refuse-not-in-car = { $who } не в машине.
refuse-last-to-act = Кроме { FORM($who, "gen") }, ходить у вас некому. Введите `end`.
refuse-end-with-two-weapons = { $who } может оставить одно оружие. Сначала бросьте второе.
refuse-zombies-advance = Зомби заканчивают ход командой `advance`.
refuse-too-few-zombies = У вас только { $zombies } зомби. Введите `send all`.
refuse-send-form = Введите `send`, затем { $groups }, затем одну из целей: { $targets }. С `hunt` и `hold` годится только `all`.
refuse-already-picked = { $zombie } уже выбран. Дайте ему приказ: `order`.
refuse-pick-which =
    { $count ->
        [0] Нужно назвать своего зомби, а у вас их нет.
       *[other] Назовите одного из своих зомби: { $zombies }.
    }
refuse-pick-first = Сначала выберите зомби, например `pick z3`, затем дайте приказ: `order`.
refuse-no-goal =
    Назовите { $edition ->
        [hex] гекс
       *[square] клетку
    } не дальше { $steps ->
        [one] { $steps } шага
       *[other] { $steps } шагов
    } от { $zombie } или одну из целей: { $targets }.
refuse-needs-event = Для этого нужно событие «{ $card }», оно попадается при обыске.
refuse-no-such-event = В этой колоде нет такой карты.
refuse-no-barricade =
    { $count ->
        [0] Нужно назвать баррикаду, а их пока нет.
       *[other] Назовите баррикаду: { $barricades }.
    }
refuse-no-room =
    { $count ->
        [0] Нужна комната без фигур, а таких сейчас нет.
       *[other] Назовите комнату без фигур: { $rooms }.
    }
refuse-haunt-fallen = Натравливать может лишь тот, чьи люди все погибли, и только в темпе чата.
refuse-haunt-again = В этом раунде вы своё уже сказали.
refuse-haunt-whom = Назовите одну из целей: { $targets }.
refuse-haunt-nobody = Вас слушают только зомби на охоте, а сейчас у всех другие приказы.
refuse-head-form = Укажите, кто и куда идёт: `{ $example }`. Места: { $places }.
refuse-head-arrived = { $who } уже там.
refuse-head-barricade = { FORM($who, "dat") } мешает баррикада. Разберите её или обойдите.
refuse-head-blocked = { FORM($who, "dat") } мешают другие фигуры. Расчистите путь, подождите или обойдите.
refuse-direct-form = Назовите зомби, затем цель: `{ $verb } z1 hunt`. Цели: { $targets }.
