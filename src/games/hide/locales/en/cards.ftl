## Survivor cards

survivor-bunker = Bunker
survivor-belfry = Belfry
survivor-cellar = Cellar
survivor-locker = Locker
survivor-treehouse = Treehouse
survivor-cupboard = Cupboard
survivor-bathtub = Bathtub
survivor-curtains = Curtains
survivor-chainsaw = Chainsaw
survivor-shotgun = Shotgun
survivor-axe = Axe
survivor-bat = Bat
survivor-knife = Knife
survivor-warehouse = Warehouse
survivor-market = Market
survivor-shop = Shop
survivor-car = Car
survivor-baby = Baby
survivor-dog = Dog
survivor-phone = Phone
survivor-sneeze = Sneeze
survivor-label =
    { $kind ->
        [hiding] { $card } (hide { $value })
        [weapon] { $card } (fight { $value })
        [scavenge] { $card } (loot { $value })
       *[burden] { $card } (burden)
    }
survivor-effect =
    { $kind ->
        [hiding] Only Seek { $value } or more finds you
        [weapon] Flip { $value } cards in a fight
        [scavenge]
            { $value ->
                [one] Draw 1 loot card of unknown worth
               *[other] Draw { $value } loot cards of unknown worth
            }
       *[burden] Must be played, as an extra card
    }
# What a survivor's played cards and gear come to.
stance =
    { $hide ->
        [0] no hiding place, { stance-figures }
       *[other] hide { $hide }, { stance-figures }
    }
    .opening =
        { $hide ->
            [0] No hiding place, { stance-figures }
           *[other] Hide { $hide }, { stance-figures }
        }
stance-figures =
    { $loot ->
        [0] fight { $flips }, noise { $noise }
       *[other] fight { $flips }, loot { $loot }, noise { $noise }
    }

## Zombie cards

zombie-seek-3 = Shuffler
zombie-seek-4 = Fumbler
zombie-seek-5 = Listener
zombie-seek-6 = Watcher
zombie-seek-7 = Sniffer
zombie-bite-1 = Gummer
zombie-bite-2 = Gnawer
zombie-bite-3 = Ripper
zombie-bite-4 = Butcher
zombie-hunter = Hunter
zombie-label =
    { $kind ->
        [seek] Seek { $value }
        [bite] Bite { $value }
       *[hunter] Hunter
    }
zombie-effect =
    { $kind ->
        [seek] Finds a target who hides at { $value } or less
        [bite]
            { $value ->
                [one] Fights a found target with 1 card
               *[other] Fights a found target with { $value } cards
            }
       *[hunter] The next loudest is attacked too
    }

## Loot cards

loot-sneakers = Sneakers
    .power = You make 1 less noise
loot-protein-bar = Protein Bar
    .power = Eat it after losing a fight to flip 2 more cards
loot-flashlight = Flashlight
    .power = Draw 1 extra loot in a round when you scavenge
loot-crowbar = Crowbar
    .power = With no weapon you flip 2 cards, not 1
loot-medicine = Medicine
loot-petrol = Petrol
loot-radio = Radio
loot-batteries = Batteries
loot-coffee = Coffee
loot-sardines = Sardines
loot-soap = Soap
loot-garbage = Garbage
loot-cans = Empty Cans
loot-glass = Broken Glass
loot-rocks = Rocks
loot-label =
    { $stars ->
        [0] { $card } (junk)
       *[other] { $card } ({ $stars }★)
    }
wealth =
    { $pieces ->
        [0] { $stars }★
       *[other] { $stars }★ with { $gear }
    }

## Fight cards

fight-slip = Slip
fight-shove = Shove
fight-grapple = Grapple
fight-haymaker = Haymaker
fight-kick = Kick
fight-knockout = Knockout
best-flip = **{ $number }**

## Any card in a list

copies =
    { $copies ->
        [one] { $card }
       *[other] { $card } ×{ $copies }
    }
