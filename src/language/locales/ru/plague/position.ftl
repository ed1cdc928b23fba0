round = Раунд { $round }
round-of = Раунд { $round } из { $last }
task-zombies = ходить за зомби
task-humans = ходить за людей
pending-card = **{ $title }:** { $text }
health =
    { $lives ->
        [0] без сознания
       *[other]
            { $lives ->
                [one] { $lives } жизнь
                [few] { $lives } жизни
               *[other] { $lives } жизней
            }
    }
condition-dead = нет в живых
condition-in-car = в машине
condition-at =
    { $cell }, { $where ->
        [outside] во дворе
       *[room] { FORM($place, "at") }
    }
condition-carried = на чужих плечах
condition-carrying = несёт { FORM($other, "acc") }
condition-aiming = целится
unarmed = без оружия
item-count =
    { $count ->
        [1] { $item }
       *[other] { $item } ×{ $count }
    }
goals =
    { $count ->
        [0] нет
       *[other] { $goals }
    }
goal-count =
    { $count } { $goal ->
        [hunt] на ближайшего
        [hold] на месте
        [human] на { FORM($target, "acc") }
        [place] { FORM($target, "to") }
       *[cell] на { $target }
    }
objective-search-many =
    Обыскать ещё { $places ->
        [one] { $places } место
        [few] { $places } места
       *[other] { $places } мест
    }, затем — машина.
objective-search = Ещё не искали: { $places }.
objective-site = { $place } ({ $cell })
objective-car = Машина открыта: садитесь с { $doors } и выбросьте 6.
objective-keys-lie = Ключи лежат на { $cell }.
objective-keys-held = Ключи у { FORM($who, "gen") }.
