story-first = { $who } выигрывает жребий добычи, забирает карту «{ $card }» и начинает.
story-round = **Раунд { $round }{ $last ->
        [true] , последний
       *[false] { "" }
    }.** { threat }
story-laid = { $who } кладёт карту зомби взакрытую.
story-played =
    { $who } играет: { $cards }. Шум { $noise }{ $target ->
        [true] , пока громче всех
       *[false] { "" }
    }.
story-attack = **Под атакой — { $targets }.** У зомби: { $cards }.
card-laid-by = { $card } (кладёт { $who })
story-hidden = { $who } отсиживается в укрытии: { $place }.
story-found = { $who } попадается: { $place } не спасает. Укуса нет, но укрытие раскрыто.
    .armed = { $who } попадается: { $place } не спасает. Оружие — { $weapon }, карты { $own } против { $zombie } у зомби.
    .unarmed = { $who } попадается: { $place } не спасает. Оружия нет, карты { $own } против { $zombie } у зомби.
story-caught = { $who } попадается на открытом месте, но Укуса нет.
    .armed = { $who } попадается на открытом месте. Оружие — { $weapon }, карты { $own } против { $zombie } у зомби.
    .unarmed = { $who } попадается на открытом месте. Оружия нет, карты { $own } против { $zombie } у зомби.
story-fight-won =
    { $tie ->
        [true] Ничья, так что { $who } одолевает зомби.
       *[false] { $who } одолевает зомби.
    }
story-weapon-broke = { $weapon } ломается.
story-cornered = { $who } в углу: спасёт только { $rescue }.
story-fight-lost = Зомби побеждает.
story-ate = { $who } съедает { FORM($rescue, "acc") } и открывает { $flips }.
story-not-enough = Этого мало.
story-looted =
    { $count ->
        [0] { $who } ничего не находит.
       *[other] { $who } находит: { $cards }.
    }
story-loot-gone = Добычи в городе не осталось.
story-turned = **{ $who } получает укус** и уходит в орду{ $stars ->
        [0] .
       *[other] , теряя { $stars }★ добычи.
    }
story-last-turned = **{ $who } получает укус.** Живых не осталось.
