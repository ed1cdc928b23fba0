# Why the computer would make a move, in one line.

hint-forced = Your hand has no other play
hint-best =
    { $loot ->
        [0] No pair is safer, and none brings loot
       *[other] No pair is safer or brings more loot
    }
hint-alone = With no rival left, staying alive wins
hint-safe = The most loot would mean a bite risk of { $chance }
    .ahead = You lead by { $lead }★, so play safe
hint-loot = { $loot } more loot is worth { $chance } more risk
    .behind = You are { $behind }★ behind: { $loot } more loot for { $chance } more risk
hint-quiet = It is quieter, so someone else may be attacked
hint-keeps = You keep { $cards } for later rounds
hint-horde = You are behind, and a bitten player can still win with the horde
hint-draws = It may draw the attack away from others
hint-hunter = The attack reaches one more survivor
hint-seek =
    { $found ->
        [0] It may find a hiding place that they draw
        [one] It finds a hiding place that you have seen
       *[other] It finds { $found } hiding places that you have seen
    }
hint-bite =
    { $open ->
        [0] It bites whomever another card finds
        [one] A survivor has shown no hiding place
       *[other] { $open } survivors have shown no hiding place
    }
hint-eat = It is your only chance to stay alive: { $chance }
hint-succumb = Your last rival is too rich to catch. You win only if they are bitten, and as a zombie you can help.
