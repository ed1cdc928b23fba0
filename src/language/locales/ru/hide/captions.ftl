caption-board = Стол.
caption-heading = { $heading }.
caption-character = { $character }.
caption-cards =
    { $count ->
        [0] У вас нет карт.
       *[other] Ваши карты: { $cards }.
    }
caption-zombie = { $who } — зомби.
caption-survivor = { $who }: { $labels }.
    .noise = шум { $noise }
    .kept = на руке остаётся: { $cards }
    .target = Цель
caption-attack = Последняя атака: { $cards }.
caption-strike =
    { $who }: { $verdict ->
        [hidden] не нашли
        [found] нашли
        [survived] бой выигран
        [cornered] загнали в угол
       *[bitten] укус
    }.
caption-poster = Плакат: звёзды и атаки каждого игрока по раундам, ниже — главные моменты партии.
caption-lived = { $who } остаётся в живых: { stars }.
caption-bitten =
    { $round ->
        [0] { $who } — зомби с самого начала.
       *[other] { $who }: укус в раунде { $round }.
    }
