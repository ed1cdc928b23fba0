review-round = Раунд { $round }
luck-attack = Смертельных атак: { $won } из { $tries }; ожидалось { $expected }
luck-dodge = Укусов мимо: { $won } из { $tries }; ожидалось { $expected }
luck-find = Находок с оружием: { $won } из { $tries }; ожидалось { $expected }
luck-ignition = Мотор завёлся: { $won } из { $tries }; ожидалось { $expected }
luck-bite = Удачных укусов: { $won } из { $tries }; ожидалось { $expected }
luck-withstand = Пережито атак: { $won } из { $tries }; ожидалось { $expected }
luck-stall = Мотор заглох: { $won } из { $tries }; ожидалось { $expected }
