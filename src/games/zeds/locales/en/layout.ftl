### A phone fits about 34 characters on a line of two buttons, and 26 on a line of four.

button-move = { $unit } to { $space }
button-fire = { $unit }: fire { $space } · { $chance }
button-attack =
    { $mortal ->
        [true] { $unit }: attack { $space } · win { $win }, die { $die }
       *[false] { $unit }: attack { $space } · win { $win }
    }
button-research = Research · { $chance }
button-heal = Heal · { $chance }
button-barricade =
    { $cost ->
        [one] Barricade { $space } · { $cost } Supply
       *[other] Barricade { $space } · { $cost } Supplies
    }
button-last-food = { $label } · last food!
button-repeat = ×{ $times }
button-finish =
    { $times ->
        [one] + end turn
       *[other] ×{ $times } + end
    }
layout-answers = All answers, with details…
layout-last-food = { $button } would spend your last food.
layout-spent = You have no Actions left this turn.

## Pages

page-fight = Fire…
    .prompt = Firing costs 1 Ammo and is safe. An attack can push Zeds back, but may hurt.
    .menu = All shots and attacks…
    .why = No unit can fire or attack now. Firing needs Ammo and Zeds in range; an attack needs a unit that can still move to them.
page-move = Move…
    .prompt = Who moves? Heroes go up to 4 spaces and Civilians 2.
    .menu = Everyone who can move…
    .why = Nobody can move now. Each unit has one move a turn, and padlocked Civilians stay until Zeds come.
page-work = Work…
    .prompt = Forage, build, research, heal, or use a card or an ability.
    .menu = All work, cards and abilities…
    .why = There is no work to do now. Foraging needs a unit in { $places }.
page-attack = Attack { $place }
page-where = Where do you send { $unit }? Green spaces are in reach.
    .menu = All spaces in reach…
