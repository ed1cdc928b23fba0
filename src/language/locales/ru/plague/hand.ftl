hand-horde = У вас { $zombies } зомби. Приказы: { $goals }.
hand-human = **{ $who }:** { $condition }; { $items }.
hand-dead = **{ $who }:** { $condition }.
hand-item = - { $title }: { $text }
