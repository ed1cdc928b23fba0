game = Dawn of the Zeds
    .tagline = Hold { $roads } roads against the dead until the National Guard comes. Alone, or as a team.
    .credit = Dawn of the Zeds is by Hermann Luttmann. This version is unofficial, and its cards and many of its figures are our own.
variant-standard = Standard
    .summary = The siege of { $town }, for one player or up to four sharing command.

## Options

option-difficulty = Difficulty
    .summary = Easy adds Heroes and stores. Hard takes away a Hero and adds Infection.
    .standard = Standard
    .easy = Easy
    .hard = Hard
option-command = Command
    .summary = Whether players take a turn each, or anyone may give the next order.
    .rotation = A turn each
    .together = All at once
option-pace = Pace
    .summary = At chat pace each player commands for two turns: half the waiting.
    .printed = As printed
    .chat = Chat pace

## Standing orders

standing-order-share-hits = Share hits within a mob for me
standing-order-move-refugees = Pick which Refugees move for me
standing-order-crowd-zeds = Pick which Zeds go first for me
standing-order-order-fights = Put fights in order for me
standing-order-go-hungry = Pick who goes hungry for me
standing-order-repel-zeds = Pick which retreating Zeds stop first for me
standing-order-pick-finds = Pick between two finds for me
standing-order-join-civilians = Pick whom armed Refugees join for me
standing-order-patch-up = Pick who is patched up for me
standing-order-discharge = Pick who leaves the Hospital for me

## Computer players

computer-1 = Dispatch
computer-2 = Old Marge
computer-3 = Ranger Cole
computer-4 = Pastor Lund
computer-5 = Coach Dunn
computer-6 = Sparks

## Verbs and their parameters

verb-fire = Fire
    .summary = Fire into the next space for 1 Ammo, at no risk
verb-attack = Attack
    .summary = Move a unit into the Zeds and fight hand to hand
verb-move = Move
    .summary = Move a unit: Heroes up to 4 spaces, Civilians up to 2
verb-forage = Forage
    .summary = Restock at { $places }
verb-barricade = Barricade
    .summary = Spend 2 Supplies to give a road space +2 cover against attacks
verb-restore = Restore order
    .summary = Clear the Chaos in a unit’s own space when the turn ends, for +1 Infection
verb-retrieve = Retrieve
    .summary = Pick up the Final Component from a unit’s own space
verb-lead = Lead Refugees
    .summary = Move a group of Refugees one space towards town
verb-research = Research
    .summary = Work on the cure, with a Science Hero in the Laboratory
verb-heal = Heal
    .summary = Return a patient to the fight, with a Science Hero in the Hospital
verb-trial = Live Trial
    .summary = { $tester } researches for +{ $trialInfection } Infection in place of an Action
verb-aid = First Aid
    .summary = { $medic } spends 1 Supply to take a hit off a unit in or next to { their } space
verb-speech = Speech
    .summary = Once a game, { $speaker } rallies the town for { $speechActions } more Actions
verb-equip = Equip
    .summary = Before your first Action, arm Refugees from the camp to replenish Civilians up to twice
verb-card = Play a card
    .summary = Play a held Fate card between Actions, for free
verb-end = End turn
    .summary = End the turn and draw the next Event
verb-choose = Choose
    .summary = Answer the question that the game is asking
verb-repeat = Repeat
    .summary = Fire, forage, research or heal several times running
verb-finish = Finish the turn
    .summary = Spend the Actions that are left on one thing, and end the turn
parameter-unit = A Hero or Civilians unit, such as { $hero } or { $civilians }
parameter-destination = A space, such as { $space }, centre, hospital or lab
parameter-target = A space with Zeds or Raiders, such as { $space }
parameter-refugees = Their space, such as { $refugees }, or vips
parameter-card = The card, such as { $card }
parameter-answer = One of the answers on your panel

## Ways to put whole sentences, or labels, one after another

join-lines =
    { $first }
    { $second }
join-sentences = { $first } { $second }
join-labels = { $first } · { $second }
join-alternatives = { $first } or { $second }
