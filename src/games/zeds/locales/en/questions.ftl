# Follows the name of whoever is awaited.
task =
    { $question ->
        [hero] to choose a Hero
        [actions] to give orders
        [outbreak] to deal with an Outbreak
        [shortage] to say who goes hungry
        [flee] to say which Refugees move
        [welcome] to take in Refugees
        [replenish] to say whom the Refugees join
        [discharge] to say who leaves the Hospital
        [patch] to say who is patched up
        [advance] to say which Zeds go first
        [clashes] to say which fight comes first
        [result] to accept a lost fight or roll again
        [hits] to share out the hits
        [wound] to decide a Hero’s fate
        [repel] to say which Zeds stop first
        [where] to name a road for Fate
        [find] to pick a find
       *[effect] to make a card’s choice
    }

## Questions

question-hero = Choose your first Hero; the rest are drawn by lot. New to this? Take { $hero }.
question-outbreak = An Outbreak is about to raise new Zeds. Stop it with { $title }?
question-shortage = No Supplies are left to eat. Which unit takes a hit?
question-flee =
    { $count ->
        [one] { $count } group of Refugees must move a space towards town. Which goes?
       *[other] { $count } groups of Refugees must move a space towards town. Which goes?
    }
question-welcome = Refugees are in. Shelter them for score, or arm them to restore Civilians?
question-replenish =
    { $count ->
        [one] Which Civilians do the Refugees join? { $count } use left.
       *[other] Which Civilians do the Refugees join? { $count } uses left.
    }
question-discharge = Who leaves the Hospital? They return to the Centre, ready to fight.
question-patch = Take a hit off which unit? { $count } to go.
question-advance = Only two Zeds units fit in a space. Which goes forward?
question-clashes = There are several fights on one road. Which comes first?
question-result =
    { $taken ->
        [one] { $unit }: beaten at { $space }, for { $taken } hit. Play { $title } to roll again, { $chance } to win?
       *[other] { $unit }: beaten at { $space }, for { $taken } hits. Play { $title } to roll again, { $chance } to win?
    }
question-hits =
    { $hits ->
        [one] Which Zeds take the hit?
       *[other] Share { $hits } hits between the Zeds.
    }
    .won = { $unit } won at { $space }.
    .lost = { $unit } lost at { $space }.
    .weaken = Once down to 3 dots, Zeds weaken.
    .rout = A unit that takes 2 or more retreats.
question-wound = { $unit } is about to die. Play { $title } to cancel the hits?
question-repel = The mob must split up as it retreats. Which Zeds stop nearer town?
question-card = **{ $title }**: which do you choose?
    .where = **{ $title }**: where? { $effects }
    .road = **{ $title }**: which road? { $effects }
    .brief = Where? { $effects }
    .now = Then comes { $title }. { $rule }
    .kept = You then keep { $title }.
question-find = The two dice turned up different things. Which do you take?
question-actions = Give your orders.

## Answers

answer-hero = Strength { $strength }. { $role }
answer-road =
    { $count ->
        [one] { $count } Zeds unit, led by { $condition } at { $space }
       *[other] { $count } Zeds units, led by { $condition } at { $space }
    }
    .clear = No Zeds
    .yours =
        { $any ->
            [true] Yours: { $units }
           *[false] Yours: none
        }
answer-undefended = Undefended
answer-patient = Returns with strength { $condition }
answer-piece = Strength { $condition } at { $space }
answer-refugees = From { $village }
    .vips = VIPs
    .detail = { $from } to { $to }
answer-share = { $hits } on { $foe }
    .destroys = Destroys { $foe }.
    .leaves = Leaves { $foes }
answer-nobody-else = Leaves the rest as they are. Fewer Civilians at full strength can mean less food eaten
answer-play = Play the card
answer-keep = Keep the card
answer-arm = Arm them
    .detail = Up to twice: bring reduced Civilians to full strength, or back from the Hospital
answer-shelter = Shelter them
    .detail = They count towards your epilogue, and can still be armed on a later turn
