round = Rodada { $round }
round-of = Rodada { $round } de { $last }
task-zombies = mover os zumbis
task-humans = mover os humanos
pending-card = **{ $title }:** { $text }
health =
    { $lives ->
        [0] inconsciente
        [1] 1 vida
       *[other] { $lives } vidas
    }
condition-dead = morreu
condition-in-car = no carro
condition-at =
    { $cell }, { $where ->
        [outside] lá fora
       *[room] { FORM($place, "at") }
    }
condition-carried = nos ombros de alguém
condition-carrying = carregando { $other }
condition-aiming = mirando
unarmed = sem arma
item-count =
    { $count ->
        [1] { $item }
       *[other] { $item } ×{ $count }
    }
goals =
    { $count ->
        [0] nenhuma
       *[other] { $goals }
    }
goal-count =
    { $count } { $goal ->
        [hunt] atrás do mais próximo
        [hold] no lugar
        [human] atrás de { $target }
        [place] { FORM($target, "to") }
       *[cell] até { $target }
    }
objective-search-many = Mais { $places } locais a revistar, e depois o carro.
objective-search = Falta revistar: { $places }.
objective-site = { $place } ({ $cell })
objective-car = O carro está aberto: entre por { $doors } e tire um 6.
objective-keys-lie = As Chaves estão em { $cell }.
objective-keys-held = { $who } está com as Chaves.
