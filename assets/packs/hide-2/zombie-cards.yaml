# The zombie deck. Players see a card as "Seek 5" or "Bite 2"; its name is flavour, for the rules pages.
# Six players use all 60, so for each copy that you take out, add one or lower `maxPlayers`.
zombieCards:
  # A Seek finds a target who hides at `seek` or less.
  seek-3: { name: Shuffler, kind: seek, seek: 3, copies: 2, icon: shambling-zombie }
  seek-4: { name: Fumbler, kind: seek, seek: 4, copies: 4, icon: evil-hand }
  seek-5: { name: Listener, kind: seek, seek: 5, copies: 8, icon: human-ear }
  seek-6: { name: Watcher, kind: seek, seek: 6, copies: 3, icon: bleeding-eye }
  seek-7: { name: Sniffer, kind: seek, seek: 7, copies: 2, icon: sniffing-dog }

  # A Bite fights a found target with `flips` Fight cards.
  bite-1: { name: Gummer, kind: bite, flips: 1, copies: 1, icon: jawbone }
  bite-2: { name: Gnawer, kind: bite, flips: 2, copies: 3, icon: front-teeth }
  bite-3: { name: Ripper, kind: bite, flips: 3, copies: 11, icon: fangs }
  bite-4: { name: Butcher, kind: bite, flips: 4, copies: 22, icon: sharped-teeth-skull }

  # Each Hunter adds the next loudest survivor to the targets.
  hunter: { name: Hunter, kind: hunter, copies: 4, icon: wolf-howl }

# The Fight deck, shuffled whole for each fight. The highest number wins.
fightCards:
  slip: { name: Slip, number: 1, copies: 4 }
  shove: { name: Shove, number: 2, copies: 4 }
  grapple: { name: Grapple, number: 3, copies: 4 }
  haymaker: { name: Haymaker, number: 4, copies: 4 }
  kick: { name: Kick, number: 5, copies: 4 }
  knockout: { name: Knockout, number: 6, copies: 4 }
