play = Play
    .summary = As a survivor, play two cards. Any burdens are played as well
    .cards = Your two cards, such as: { $example }
keep = Keep
    .summary = As a zombie, lay one of your two cards face down
    .card = The card to attack with, such as: { $example }
change = Change your choice
    .summary = Change your face-down choice, unseen, while others are still choosing
    .cards = What you choose instead, such as: { $example }
commit = Commit your cards
    .summary = Choose your two cards before your turn, to be played when it comes
    .cards = Your two cards, such as: { $example }. Or later, to take them back
eat = Eat
    .summary =
        { $flips ->
            [0] After losing a fight, eat your { $rescue } and flip more Fight cards
            [1] After losing a fight, eat your { $rescue } and flip one more Fight card
            [2] After losing a fight, eat your { $rescue } and flip two more Fight cards
           *[other] After losing a fight, eat your { $rescue } and flip { $flips } more Fight cards
        }
succumb = Succumb
    .summary = After losing a fight, leave your { $rescue } uneaten and be bitten
