hand-horde =
    You command { $zombies ->
        [one] 1 zombie
       *[other] { $zombies } zombies
    }. Orders: { $goals }.
hand-human = **{ $who }:** { $condition }; { $items }.
hand-dead = **{ $who }:** { $condition }.
hand-item = - { $title }: { $text }
