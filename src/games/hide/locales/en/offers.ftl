offer-burdens = Play your burdens
# The chance is of being bitten this round. The shorter forms share a line with another button.
offer-play = { $cards } · { $chance } bite
    .brief = { $cards } · { $chance }
    .tight = { $cards } { $chance }
    .detail =
        { $takesTarget ->
            [true] { stance.opening }. Makes you the loudest
           *[false] { stance.opening }
        }
offer-commit = { stance.opening }. Played when your turn comes
offer-later = Decide on my turn
    .detail = Takes back the cards that you committed
offer-keep = Attack with { $card }
offer-eat = Eat the { $rescue } · { $chance } to live
    .detail =
        { $stars ->
            [one] Flip { more-cards } to match the zombie's { $best }. Costs its star
           *[other] Flip { more-cards } to match the zombie's { $best }. Costs its { $stars } stars
        }
offer-succumb = Take the bite
    .detail =
        { $loses ->
            [true] You lose the game
           *[false] You lose all your loot and join the horde
        }
    .confirm =
        { $loses ->
            [true] You will be bitten, and lose the game.
           *[false] You will be bitten, and lose all your loot and join the horde.
        }
layout-others = Other pairs…
layout-all-pairs = Compare all { $count } pairs
