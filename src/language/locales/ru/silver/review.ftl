review-round = { heading-round }
luck-attack = Попаданий: { $won } из { $tries }; ожидалось { $expected }
luck-bite = Укусов мимо: { $won } из { $tries }; ожидалось { $expected }
luck-loot = Ящиков с оружием: { $won } из { $tries }; ожидалось { $expected }
luck-infection = Чистых карт: { $won } из { $tries }; ожидалось { $expected }
luck-exit = Открытых выходов: { $won } из { $tries }; ожидалось { $expected }
