review-round = Раунд { $round }
luck-attack = Пережито опасных раундов: { $won } из { $tries }; ожидалось { $expected }
luck-fight = Выиграно боёв: { $won } из { $tries }; ожидалось { $expected }
luck-loot = Богатой добычи: { $won } из { $tries }; ожидалось { $expected }
