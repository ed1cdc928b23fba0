empty-gun = empty { $gun }
    .title = Empty { $gun }

## What a card says, from its figures

or-more =
    { $roll ->
        [6] 6
       *[other] { $roll }+
    }
card-melee = Roll { or-more } to kill.
card-kicks-back = An Oops costs you a life.
card-gun = Range { $range }. Roll { or-more } to kill.
card-spread = Also rolls for all beside the target.
card-loads = Empty after { $loads } Oops.
card-club = As a club, { or-more }.
card-no-club = No use as a club.
card-reload = Reloads your gun.
card-heal =
    Gives { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    } back to you or someone next to you.
card-hurry =
    Gives you { $actions ->
        [one] 1 more action
       *[other] { $actions } more actions
    } this turn.
card-keys = Whoever holds them can start the car.
card-ambush = A zombie lurches out of hiding. Whoever kills it draws a find.
card-frenzy = Every zombie has { $actions } actions on their next turn.
    .now = Every zombie has { $actions } actions this turn.
card-raise = On their next turn, the zombies may raise one more in an empty room.
    .now = The zombies may raise one more in an empty room now, or lose the card.
card-smash = On their next turn, the zombies may tear down one barricade.
    .now = The zombies may tear down one barricade now, or lose the card.
card-barricade = The next barricade is free, and can go up on any door or window.
card-draw =
    Draw { $finds ->
        [one] 1 more find
       *[other] { $finds } more finds
    }.
card-line = - **{ $title }:** { $text }

## Whole sentences, one after another

two-sentences = { $first } { $second }
