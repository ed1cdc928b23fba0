name = Hide and Seek
tagline = Loot the town without being the loudest. Get bitten, and you hunt your friends.
credit = An unofficial version of a card game whose rulebook names no designer. The card lists, characters and art are our own.
variant-standard = Standard
    .summary = The richest survivor wins, unless the horde bites everyone.
option-pace = Pace
    .summary = At Chat pace everyone plays at once. Quick also shortens the deck.
    .printed = In turn, as printed
    .chat = Chat pace
    .quick = Quick
option-last-bitten = Last bitten
    .summary = Whether players bitten in the final round share the horde's win.
    .win = Win with the horde, as printed
    .lose = Lose
standing-order-eat = Always use the { $rescue }

## Computer players, at most 12 characters each

computer-1 = Tiptoe
computer-2 = Magpie
computer-3 = Mothball
computer-4 = Creaky
computer-5 = Peekaboo
computer-6 = Dormouse
