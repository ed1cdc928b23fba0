# !replace throws out the cards of hide-1. Without it, these would be shuffled in among them.
# The id on the left is what players type, as in "play tomb gift-shop", so keep it short.
survivorCards:
  !replace # The idea of this deck: the better a place hides you, the more noise you make getting in.
  vault: { name: Vault, kind: hiding, hide: 8, noise: 3, icon: steel-door } # one copy, if none is given
  tomb: { name: Tomb, kind: hiding, hide: 7, noise: 2, copies: 2, icon: sarcophagus }
  armour: { name: Armour, kind: hiding, hide: 6, noise: 2, copies: 2, icon: visored-helm }
  whale: { name: Whale, kind: hiding, hide: 5, noise: 1, copies: 3, icon: sperm-whale }
  urn: { name: Urn, kind: hiding, hide: 4, noise: 0, copies: 4, icon: amphora }
  plinth: { name: Plinth, kind: hiding, hide: 3, noise: 0, copies: 2, icon: ionic-column }

  # More flips give more chances of a high Fight card.
  cannon: { name: Cannon, kind: weapon, flips: 7, noise: 5, icon: cannon }
  halberd: { name: Halberd, kind: weapon, flips: 4, noise: 2, copies: 3, icon: halberd }
  bone: { name: Bone, kind: weapon, flips: 3, noise: 1, copies: 3, icon: bone-mace }
  flint: { name: Flint, kind: weapon, flips: 2, noise: 0, copies: 4, icon: stone-axe }

  # Each draws as much loot as it makes noise. They are over a third of the deck: with fewer,
  # there is little to tempt anyone out of hiding.
  treasury: { name: Treasury, kind: scavenge, noise: 4, copies: 2, icon: open-treasure-chest }
  gallery: { name: Gallery, kind: scavenge, noise: 3, copies: 3, icon: wood-frame }
  gift-shop: { name: Gift Shop, kind: scavenge, noise: 2, copies: 7, icon: shop }
  cloakroom: { name: Cloakroom, kind: scavenge, noise: 1, copies: 11, icon: hanger }

  # A burden must be played, on top of your two cards.
  gong: { name: Gong, kind: burden, noise: 4, icon: gong }
  audio-guide: { name: Audio Guide, kind: burden, noise: 2, copies: 5, icon: headphones }
  echo: { name: Echo, kind: burden, noise: 1, copies: 6, icon: footsteps }

# One for each player. They have no powers, and `look` picks one of six portraits.
characters: !replace
  guard: { name: Otto the guard, zombieName: Graveyard Shift Otto, look: peakedCap }
  cook: { name: Pavel the cook, zombieName: Leftover Pavel, look: tallHat }
  digger: { name: Hamish the digger, zombieName: Unearthed Hamish, look: beard }
  tourist: { name: Suki the tourist, zombieName: Departed Suki, look: headphones }
  first-aider: { name: Ines the first-aider, zombieName: Past Help Ines, look: whiteCap }
  curator: { name: Maud the curator, zombieName: Well Preserved Maud, look: spectacles }
