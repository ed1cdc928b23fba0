picture-cover = Обчистите город и не шумите больше всех.
    .players =
        { $most ->
            [1] 1 игрок
           *[other]
                1–{ $most ->
                    [one] { $most } игрок
                    [few] { $most } игрока
                   *[other] { $most } игроков
                }
        }
    .kind = Карты
picture-round = Раунд { $round }
picture-over = Конец игры
picture-threat =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }
    .below = в атаке
picture-zombie-deck = в колоде
picture-loot-deck = добычи
picture-to-play = Ходит
picture-target = Цель
picture-ready = Готово
picture-first = Начало
picture-kept = На руке
picture-none-shown = Карт не видно
picture-zombie = Зомби
picture-played = Сыграно
picture-chosen = Выбрано
picture-face-down = Закрыта
picture-junk = Хлам
picture-aim =
    { $zombie ->
        [true] Вы победите с ордой, если укусят всех.
       *[false] Избегайте укуса, пока не кончится колода зомби.
    }
picture-face-down-cards =
    В засаде { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    } зомби
picture-use =
    { $kind ->
        [hiding] Укрытие { $value }
        [weapon] Бой { $value }
        [scavenge] Добыча { $value }
       *[burden] В нагрузку
    }
picture-noise =
    { $noise ->
        [0] Тихо
       *[other] Шум { $noise }
    }
picture-yet-to-draw = В свой ход вы возьмёте две карты.
picture-prey = Что известно
    .seen = укрытие { $hide }, бой { $flips }
picture-attack = Зомби атакуют
picture-hiding = { $card }: укрытие { $hide }
picture-no-hiding = Без укрытия
picture-missed =
    { $seek ->
        [0] Поиска нет
       *[other] Поиска { $seek } мало
    }
picture-found = Нашёл Поиск { $seek }
picture-found-at-once = Нашли сразу
picture-best-flip = Старшая: { $number }
picture-also-attacked = Ещё атакуют:
picture-passed = Прошаркали мимо
picture-no-bite = Нет Укуса — нет боя
picture-verdict =
    { $verdict ->
        [hidden] Не нашли
        [found] Нашли
        [survived] Отбой
        [cornered] В углу
       *[bitten] Укус
    }
