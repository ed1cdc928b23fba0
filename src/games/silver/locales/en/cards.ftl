## Infection cards

infection-clean = clean
    .count =
        { $count ->
            [one] { $count } clean card
           *[other] { $count } clean cards
        }
infection-infected = infected
    .count =
        { $count ->
            [one] { $count } infected card
           *[other] { $count } infected cards
        }
infection-cards =
    { $count ->
        [one] { $count } Infection card
       *[other] { $count } Infection cards
    }
no-cards = no cards

## Exit cards

exit-card-helicopter-4 = a helicopter with 4 seats
exit-card-helicopter-2 = a helicopter with 2 seats
exit-card-no-helicopter = an empty helipad
exit-card-boat-4 = a boat with 4 seats
exit-card-boat-2 = a boat with 2 seats
exit-card-no-boat = an empty mooring
exit-card-bridge-standing = the bridge still standing
exit-card-bridge-destroyed = the bridge destroyed

## Event cards

event-air-strike = Army at the river
    .flavour = Sappers are at work on the bridge, to mend it or to mine it.
    .news = The army is at the bridge, to mend it or mine it.
event-bridge-swarm = Last traffic jam
    .flavour = The drivers queuing for the bridge have left their cars.
    .news = A swarm gathers at the Bridge.
event-boat-thieves = An engine on the water
    .flavour = Somebody else thought of the pier.
    .news = An engine on the water: the Pier has changed.
event-turning-tide = The tide turns
    .flavour = The river takes what was moored and leaves what was adrift.
    .news = The tide turns: the Pier has changed.
event-pier-swarm = The drowned
    .flavour = They do not need to breathe.
    .news = The drowned swarm over the Pier.
event-ward-breach = Visiting hours
    .flavour = The isolation ward has let itself out.
    .news = A swarm breaks out at the Hospital.
event-radio-call = A voice on the radio
    .flavour = Someone high up can see the Hospital roof.
    .news = A voice on the radio describes the helipad.
event-sewers = From the sewers
    .flavour = All over town, manhole covers scrape aside.
    .news = Zombies climb out of the sewers.
event-car-alarm = Sirens
    .flavour = The air-raid warning drives them wild.
    .news = Sirens wail, and the zombies act again.
event-supply-drop = Supply drop
    .flavour = A crate bursts on the rooftops.
    .news = A supply crate bursts on the rooftops.
effect-next-card = The top { $exit } card is discarded. The next one counts; with none left, that exit is closed.
effect-swarm = { $count } zombies gather at the { $exit }, and stay.
effect-turn-up = The { $exit } card is turned face up.
effect-ambush = A zombie climbs out { $steps } steps from each living player who is outdoors.
effect-lurch = The zombies act once more.
effect-ammo = Each living player with room for it gets 1 ammo.

## Indoor cards

indoor-last-stand = Last stand
indoor-dust-and-silence = Dust and silence
indoor-picked-clean = Picked clean
indoor-left-in-a-hurry = Left in a hurry
indoor-behind-the-door = Behind the door
indoor-the-caretaker = The caretaker
indoor-something-in-the-corner = Something in the corner
indoor-face-to-the-wall = Face to the wall
indoor-an-old-couple = An old couple
indoor-night-shift = Night shift
indoor-scratching-at-the-lock = Scratching at the lock
indoor-nobody-left-to-save = Nobody left to save
indoor-a-bad-smell = A bad smell
indoor-footsteps-upstairs = Footsteps upstairs
indoor-the-hoarder = The hoarder
indoor-family-dinner = Family dinner
indoor-welcome-party = Welcome party
indoor-the-queue = The queue
indoor-failed-shelter = Failed shelter
indoor-blood-on-the-floor = Blood on the floor
indoor-looters-once = Looters, once
indoor-locked-in-together = Locked in together
indoor-the-nest = The nest

## Looting cards

looting-zombie-in-the-closet = Zombie in the closet
looting-nothing-special = Nothing special
looting-bedside-drawer = Bedside drawer
looting-under-the-counter = Under the counter
looting-locked-cabinet = Locked cabinet
looting-hunting-trip = Hunting trip
looting-dead-officer = Dead officer
looting-shoebox = Shoebox
looting-kit-bag = Kit bag
looting-umbrella-stand = Umbrella stand
looting-break-the-glass = Break the glass
looting-woodpile = Woodpile
looting-flat-pack-shelves = Flat-pack shelves
looting-tool-chest = Tool chest
looting-first-aid-box = First-aid box
looting-bathroom-cabinet = Bathroom cabinet
looting-packed-suitcase = Packed suitcase
looting-plan-b = Plan B
