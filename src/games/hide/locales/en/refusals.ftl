typed-move = `{ $move }`

## A verb that is not what the player is asked for

asked-to-play = You are a survivor with cards to play, and in no fight. Use `play`.
asked-to-keep = You are a zombie now. Use `keep` to pick one of your two cards.
asked-to-eat = You have just lost a fight. Use `eat` for your { $rescue }, or `succumb`.
asked-nothing = You have nothing to decide just now.

## The right verb with the wrong words

play-card-not-held = You have no card called `{ $word }`. Your choices: { $choices }.
play-burden-named = Burdens play themselves: leave them out. Your choices: { $choices }.
play-wrong-count =
    { $wanted ->
        [one] Name your one card that is not a burden. Your choices: { $choices }.
       *[other] Name two cards. Your choices: { $choices }.
    }
play-card-twice = You have only one { $card }. Your choices: { $choices }.
keep-card-not-held = Name a card that you drew: { $choices }.
change-to-what = Your choice stands. To change it: { $choices }.
commit-to-what = Before your turn you can type: { $choices }.
takes-no-words = Type just `{ $verb }`.
