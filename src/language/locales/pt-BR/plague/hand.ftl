hand-horde =
    Você comanda { $zombies ->
        [1] { $zombies } zumbi
       *[other] { $zombies } zumbis
    }. Ordens: { $goals }.
hand-human = **{ $who }:** { $condition }; { $items }.
hand-dead = **{ $who }:** { $condition }.
hand-item = - { $title }: { $text }
