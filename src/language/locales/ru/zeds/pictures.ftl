caption-map = { $roads } дороги ведут в Центр, который нужно удержать до хода { $due }. { $heading }. Действий { $actions } · { $stocks }. { $fronts }.
caption-ending = Плакат осады. { $verdict } Счёт { $score }. На нём видно, докуда и когда зеды взяли каждую дорогу, и до трёх переломных моментов.
caption-cards =
    Карты: { $any ->
        [true] { $cards }
       *[false] нет
    }.
picture-cover = { $roads } дороги, один город, а до Нацгвардии — недели.
    .players = 1–4 игрока
    .sides = Одна команда
picture-line-up = Держитесь до хода { $due }. Кто главный?
picture-hand =
    { $heroes ->
        [true] Герои и карты
       *[false] Героев не осталось
    }
picture-hero =
    { $hero } · { $space }{ $wounded ->
        [true] { " " }· рана
       *[false] { "" }
    }
picture-turn = Ход { $turn }
picture-zeds-move = Зеды идут: { $roads }.
picture-goal =
    { $turn ->
        [0] Держите Центр: ходов { turns-to-go }
       *[other]
            { $most ->
                [1] Держите Центр: гвардия вот-вот придёт
               *[other] Держите Центр: осталось ходов { turns-to-go }
            }
    }
turns-to-go =
    { $exact ->
        [true] { $most }
       *[false] { $least }–{ $most }
    }
picture-actions = Действий { $count }
picture-supplies = Припасы { $supplies }
picture-ammo = Патроны { $ammo }
picture-infection = Заражение { $infection }
picture-research =
    { $prize ->
        [antidote] Антидот
        [weapon] Оружие · { $research }
       *[none] Наука { $research }
    }
picture-held = Карты { $count }
picture-fallen = Красное — земля, взятая зедами, и ход, когда она пала впервые
picture-tally = Счёт { $score } · Убито зедов { $kills } · Укрыто групп { $camp }
