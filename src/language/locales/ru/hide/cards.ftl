survivor-label =
    { $card } ({ $kind ->
        [hiding] укрытие { $value }
        [weapon] бой { $value }
        [scavenge] добыча { $value }
       *[burden] обуза
    })
survivor-effect =
    { $kind ->
        [hiding] Вас найдёт только Поиск { $value } и выше
        [weapon]
            В бою вы открываете { $value ->
                [one] { $value } карту
                [few] { $value } карты
               *[other] { $value } карт
            }
        [scavenge]
            Даёт { $value ->
                [one] { $value } карту
                [few] { $value } карты
               *[other] { $value } карт
            } добычи вслепую
       *[burden] Играется обязательно, сверх двух карт
    }
stance =
    { $hide ->
        [0] без укрытия
       *[other] укрытие { $hide }
    }, { stance-figures }
    .opening =
        { $hide ->
            [0] Без укрытия
           *[other] Укрытие { $hide }
        }, { stance-figures }
stance-figures =
    { $loot ->
        [0] бой { $flips }, шум { $noise }
       *[other] бой { $flips }, добыча { $loot }, шум { $noise }
    }
zombie-label =
    { $kind ->
        [seek] Поиск { $value }
        [bite] Укус { $value }
       *[hunter] Охотник
    }
zombie-effect =
    { $kind ->
        [seek] Находит Цель в укрытии { $value } и ниже
        [bite]
            В бою с найденной Целью открывает { $value ->
                [one] { $value } карту
                [few] { $value } карты
               *[other] { $value } карт
            }
       *[hunter] Под атаку попадает и следующий по шуму
    }
gear-power =
    { $power ->
        [quiet] Ваш шум меньше на { $amount }
        [rescue]
            Съешьте, проиграв бой, и откройте ещё { $amount ->
                [one] { $amount } карту
                [few] { $amount } карты
               *[other] { $amount } карт
            }
        [extraLoot] Каждая вылазка за раунд даёт +{ $amount } к добыче
       *[bareHands]
            Без оружия вы открываете { $amount ->
                [one] { $amount } карту
                [few] { $amount } карты
               *[other] { $amount } карт
            }, а не одну
    }
rescue-unnamed = еда
loot-label =
    { $stars ->
        [0] { $card } (хлам)
       *[other] { $card } ({ $stars }★)
    }
wealth =
    { $pieces ->
        [0] { $stars }★
       *[other] { $stars }★, снаряжение: { $gear }
    }
more-cards =
    ещё { $flips ->
        [one] { $flips } карту
        [few] { $flips } карты
       *[other] { $flips } карт
    }
best-flip = **{ $number }**
copies =
    { $copies ->
        [1] { $card }
       *[other] { $card } ×{ $copies }
    }
