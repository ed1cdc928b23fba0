# What things are called in a sentence. A title starts a line or stands alone.

## Humans

# No name is a sandbox player's.
human-ada = Ada
    .initial = A
human-bram = Bram
    .initial = B
human-cleo = Cleo
    .initial = C
human-dev = Devlin
    .initial = D
human-edie = Edie
    .initial = E

## Places to head for

place-car = car
place-boot = car boot
    .title = Car boot
place-workbench = workbench
    .title = Workbench
place-wardrobe = wardrobe
    .title = Wardrobe
place-dresser = dresser
    .title = Dresser
place-larder = larder
    .title = Larder
place-desk = desk
    .title = Desk
place-front-door = front door
place-back-door = back door
place-side-door = side door
place-lounge-window = lounge window
place-bedroom-window = bedroom window
place-kitchen-window = kitchen window
place-south-window = south window
place-study-window = study window

## Rooms

room-lounge = lounge
room-bedroom = bedroom
room-hall = hall
room-kitchen = kitchen
room-study = study
room-garage = garage

## What fills a cell

obstacle-sofa = sofa
obstacle-table = table
obstacle-bed = bed
obstacle-counter = counter
obstacle-shelves = shelves
obstacle-bush = bush
obstacle-car = car
obstacle-boot = boot
obstacle-workbench = workbench
obstacle-wardrobe = wardrobe
obstacle-dresser = dresser
obstacle-larder = larder
obstacle-desk = desk

## A word of a move

typed = `{ $text }`

## Computer players

computer-1 = Mr Mould
computer-2 = Granny Gore
computer-3 = Postie Wick
computer-4 = Vicar Crypt
computer-5 = Nurse Pallor
computer-6 = Old Marrow
