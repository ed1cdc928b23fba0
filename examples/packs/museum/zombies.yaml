# There is no !replace here, so each card keeps whatever is not given: its kind, its figure, its copies.
zombieCards:
  seek-3: { name: Dawdler }
  seek-4: { name: Sightseer }
  seek-5: { name: Attendant }
  seek-6: { name: Tour Guide }
  seek-7: { name: Historian, copies: 2, icon: magnifying-glass }
  bite-4: { name: Mummy, icon: mummy-head }
  hunter: { name: School Party, icon: three-friends }

  # A new card needs every key. This one is here so that even the Vault is not quite safe.
  seek-8: { name: Keyholder, kind: seek, seek: 8, icon: keyring }
