# The short account. Each line stands alone, and `$you` says whether it is about the reader.

news-first = { $who } goes first, with the { $card }.
news-last-round = The last round has begun.
news-drew = You drew { $cards }.
news-laid =
    { $count ->
        [one] { $who } laid a zombie card face down.
       *[other] { $who } laid zombie cards face down.
    }
news-played =
    { $you ->
        [true] You played { $cards }: noise { $noise }.
       *[false] { $who } played { $cards }: noise { $noise }.
    }
news-target =
    { $you ->
        [true] You took the **Target** with { $cards }.
       *[false] { $who } took the **Target** with { $cards }: noise { $noise }.
    }
news-noise = Noise: { $noises }.
    .each = { $who } { $noise }

## The attack. The poster draws these too, so they have no bold.

news-attack = The horde had { $cards }.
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
        [true] You fought off a zombie, { $own } to { $zombie }.
       *[false] { $who } fought off a zombie, { $own } to { $zombie }.
    }
    .armed =
        { $you ->
            [true] You fought off a zombie, { $own } to { $zombie }, and broke the { $weapon }.
           *[false] { $who } fought off a zombie, { $own } to { $zombie }, and broke the { $weapon }.
        }
news-cornered =
    { $you ->
        [true] A zombie has you cornered, { $zombie } to { $own }.
       *[false] A zombie has { $who } cornered, { $zombie } to { $own }.
    }
news-saved =
    { $you ->
        [true] A Protein Bar saved you from a bite.
       *[false] A Protein Bar saved { $who } from a bite.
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
    { $stars ->
        [0] You found only junk.
       *[other]
            { $pieces ->
                [0] You found { $stars }★ of loot.
               *[other] You found { $stars }★ of loot, with { $gear }.
            }
    }
