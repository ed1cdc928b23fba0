## The cover and the choice of characters

cover-tagline = The bombs are coming, and one of you may already be bitten.
cover-players = 1-4 players
cover-secret = Hidden infection

## The board

picture-verdict-living = Out alive
picture-verdict-infected = The infection got out
picture-verdict-zombies = The dead keep the city
picture-verdict-nobody = Nobody wins
picture-bombs = Bombs away
picture-exit-gone = { $exit }: gone
picture-exit-down = { $exit }: down
picture-exit-empty = { $exit }: empty
picture-exit-no-pilot = { $exit }: no pilot
picture-exit-unseen = { $exit } ?
picture-exit-open = { $exit }: open
picture-exit-seats = { $exit }: { $seats } seats
picture-fled-by = Fled by the { $exit }
picture-dead = Dead
picture-risen = Dead, and walking
picture-zombie = Zombie
picture-wins = Wins

## A character sheet

picture-fled = Fled
picture-secrets = For your eyes only
picture-secrets-counted = For your eyes only: { $clean } clean, { $infected } infected
picture-health = Health
picture-stamina = Stamina each turn
picture-zombie-skill = Hunts the living, and feeds on the dead
picture-pack = Pack
picture-finds = Found, with no room for it
picture-empty = Empty { $weapon }, so fists
picture-in-hand = In hand: { $weapon }
picture-odds = { $odds } to hit, range { $range }
picture-with = With { $special }

## Secrets

picture-clean = Clean
    .line = Only a scratch. You were lucky this time.
picture-infected = Infected
    .line = It is in your blood. Tell no one.
picture-you-clean = You are still you
    .line = The others can count your cards, but only you can read them.
picture-you-infected = You are infected
    .line = You look the same. You sound the same. For now.
picture-seats = { $seats } seats
picture-no-helicopter = No helicopter
picture-look = What you saw on the helipad.

## The panel

picture-bombs-after = Bombs after round { $round }
picture-bombs-due = Bombs any round
picture-goal-out = Get out
picture-goal-fled = Escaped
picture-goal-fallen = Fallen
picture-goal-hunt = Hunt
picture-goal-bring = Get { $special } out
picture-goal-fetch = Find { $special }
picture-way =
    { $steps ->
        [0] { $place }: here
        [one] { $place } { $steps } step
       *[other] { $place } { $steps } steps
    }

## The poster

picture-cards-key = Infection cards, and the rounds in which they were secret
picture-cards-none = Held no Infection card
picture-card-life =
    { $card ->
        [infected] Infected, rounds { $dealt } to { $revealed }
       *[clean] Clean, rounds { $dealt } to { $revealed }
    }
picture-card-brief =
    { $card ->
        [infected] Infected { $dealt }–{ $revealed }
       *[clean] Clean { $dealt }–{ $revealed }
    }
picture-left-behind = Left behind
