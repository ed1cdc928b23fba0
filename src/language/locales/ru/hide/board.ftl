heading = Раунд { $round }
heading-last = Раунд { $round }, последний
heading-over =
    После { $round ->
        [one] { $round } раунда
       *[other] { $round } раундов
    }
threat =
    В атаке { $threat ->
        [one] { $threat } карта
        [few] { $threat } карты
       *[other] { $threat } карт
    } зомби.
board-decks = Осталось в колодах: карт зомби — { $zombies }, добычи — { $loot }.
board-heading = **{ $heading }.**
board-goal = { $goal }. { $rounds }.
board-hand = У вас на руке: { $cards }.
board-attack = Раунд { $round }: { $attack }
board-unplayed = Так и не вышли карты зомби: { $cards }.
seat-survivor = - **{ $who }** ({ $character }): { $labels }.
seat-zombie = - **{ $who }** ({ $character }): зомби, { $progress }.
seat-first = начинает раунд
seat-target = **Цель**
seat-played = сыграно — { $cards }: { stance }
seat-kept = { $progress }, на руке остаётся: { $cards }
progress-waiting = ход впереди
progress-choosing = выбирает
progress-done = выбор сделан
progress-survived = в живых
progress-bitten =
    { $round ->
        [0] с самого начала
       *[other] укус в раунде { $round }
    }
