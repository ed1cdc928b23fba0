review-round = Ход { $round }
luck-fight = Выиграно боёв: { $won } из { $tries }; ожидалось { $expected }
luck-shot = Попаданий: { $won } из { $tries }; ожидалось { $expected }
luck-science = Успехов в науке: { $won } из { $tries }; ожидалось { $expected }
luck-supplies = Поисков с припасами: { $won } из { $tries }; ожидалось { $expected }
luck-ammo = Поисков с патронами: { $won } из { $tries }; ожидалось { $expected }
