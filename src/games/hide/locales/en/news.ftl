# The short account. Each line stands alone, and `$you` says whether it is about the reader.

news-first = { $who } goes first, with the { $card }.
news-last-round = The last round has begun.
news-drew = You drew { $cards }.
news-laid =
    { $count ->
        [one] { $who } laid a zombie card face down.
       *[other] { $who } laid zombie cards face down.
    }
    .own =
        { $count ->
            [0] You laid a zombie card face down.
           *[other] You laid a zombie card face down, as did { $who }.
        }
news-last-card = The deck had only { $card } left, so you laid it.
news-sat-out = The zombie deck ran out before you could draw, so you sat out.
news-joined = You are now a zombie. You win if every survivor is bitten.
news-shorter = More zombies use up the deck in fewer rounds.
# Where the news covers more than one round.
news-in-round = Round { $round } · { $news }
news-in-rounds = Rounds { $first }-{ $last } · { $news }
news-played =
    { $you ->
        [true] You played { $cards }: noise { $noise }.
       *[false] { $who } played { $cards }: noise { $noise }.
    }
news-target =
    { $you ->
        [true] You played { $cards }: noise { $noise }, the **loudest** so far.
       *[false] { $who } is **loudest** so far ({ $cards }: noise { $noise }), and faces the attack.
    }
news-noise = Noise: { $noises }.
    .each = { $who } { $noise }

## The attack. The poster draws these too, so they have no bold.

news-attack = The horde had { $cards }.
    .own = The horde had { $cards }, with your { $card }.
news-flips = Your fight cards: { $own }. The zombie's: { $zombie }. The highest wins; ties are yours.
news-hidden =
    { $you ->
        [true] The zombies missed you in the { $place }.
       *[false] The zombies missed { $who } in the { $place }.
    }
news-found =
    { $you ->
        [true] Zombies found you in the { $place }, but did not bite.
       *[false] Zombies found { $who } in the { $place }, but did not bite.
    }
news-caught =
    { $you ->
        [true] Zombies caught you, but did not bite.
       *[false] Zombies caught { $who }, but did not bite.
    }
news-fought =
    { $you ->
        [true] You fought off a zombie, best card { $own } to { $zombie }.
       *[false] { $who } fought off a zombie, best card { $own } to { $zombie }.
    }
    .armed =
        { $you ->
            [true] You fought off a zombie, best card { $own } to { $zombie }, and broke the { $weapon }.
           *[false] { $who } fought off a zombie, best card { $own } to { $zombie }, and broke the { $weapon }.
        }
news-cornered =
    { $you ->
        [true] A zombie has you cornered, best card { $zombie } to { $own }.
       *[false] A zombie has { $who } cornered, best card { $zombie } to { $own }.
    }
news-saved =
    { $you ->
        [true]
            You ate your { $rescue }{ $stars ->
                [0] { "" }
               *[other] { " " }(−{ $stars }★)
            } for more fight cards, and won.
       *[false] The { $rescue } saved { $who } from a bite.
    }
news-bitten =
    { $you ->
        [true]
            { $stars ->
                [0] You lost a fight and were bitten.
               *[other] You were bitten, and dropped { $stars }★.
            }
       *[false]
            { $stars ->
                [0] { $who } lost a fight and was bitten.
               *[other] { $who } was bitten, and dropped { $stars }★.
            }
    }

## Loot

news-loot = Loot: { $gains }.
    .each = { $who } +{ $stars }★
news-own-loot =
    { $count ->
        [one]
            { $stars ->
                [0] Your loot card was junk.
               *[other] Your loot card was worth { $stars }★.
            }
       *[other]
            { $stars ->
                [0] Your { $count } loot cards were junk.
               *[other] Your { $count } loot cards were worth { $stars }★.
            }
    }
    .gear =
        { $count ->
            [one] Your loot card was { $gear }, worth { $stars }★.
           *[other] Your { $count } loot cards were worth { $stars }★, with { $gear }.
        }
