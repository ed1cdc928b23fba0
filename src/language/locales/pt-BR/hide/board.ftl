heading = Rodada { $round }
heading-last = Rodada { $round }, a última
heading-over =
    Após { $round ->
        [1] { $round } rodada
       *[other] { $round } rodadas
    }
threat =
    { $threat ->
        [1] { $threat } carta de zumbi vai
       *[other] { $threat } cartas de zumbi vão
    } atacar.
board-decks =
    Restam nos baralhos: { $zombies ->
        [1] { $zombies } carta
       *[other] { $zombies } cartas
    } de zumbi e { $loot } de saque.
board-heading = **{ $heading }.**
board-goal = { $goal }. { $rounds }.
board-hand = Na sua mão: { $cards }.
board-attack = Rodada { $round }: { $attack }
board-unplayed = Cartas de zumbi que não saíram: { $cards }.
seat-survivor = - **{ $who }** ({ $character }): { $labels }.
seat-zombie = - **{ $who }** ({ $character }): zumbi, { $progress }.
seat-first = abre a rodada
seat-target = **Alvo**
seat-played = jogou { $cards }: { stance }
seat-kept = { $progress }, guardou { $cards }
progress-waiting = ainda vai jogar
progress-choosing = escolhendo
progress-done = já escolheu
progress-survived = sobreviveu
progress-bitten =
    { $round ->
        [0] desde o início
       *[other] mordida na rodada { $round }
    }
