news-stocked = Мертвецы идут на { $town }.
news-moved = { $player } командует: { $moves }.
    .one = { $unit } → { $space }
news-fired =
    { $player } стреляет по { $space }{ $shots ->
        [1] { "" }
       *[other] { " " }×{ $shots }
    }: **{ hit-count }**.
news-foraged = { $player } ищет: **{ $find }**.
    .undecided = { $player } ищет и выбирает из двух находок.
news-researched =
    { $player } ставит опыты: { $successes ->
        [0] неудача
        [1] **успех**
       *[other] **{ $successes ->
                [one] { $successes } успех
                [few] { $successes } успеха
               *[other] { $successes } успехов
            }**
    }.
news-healed =
    { $player } лечит: { $successes ->
        [0] неудача
        [1] **успех**
       *[other] **{ $successes ->
                [one] { $successes } успех
                [few] { $successes } успеха
               *[other] { $successes } успехов
            }**
    }.
news-built = { $player } строит баррикаду на { $space }.
news-led = { $player } ведёт беженцев → { $space }.
news-frenzy = Ход { $turn }: **{ $title }** Действий нет.
news-outbreak = ☣️ **Вспышка!** Зараза вырывается наружу.
news-fate = Судьба: **{ $title }**. { $rule }
    .kept = Новая карта: **{ $title }**. { $rule }
news-use-lost-fight = Она перебрасывает проигранный бой.
news-use-outbreak = Она гасит одну вспышку.
news-use-breach = Она один раз не пустит зедов в Центр.
news-use-fatal-hit = Она спасает героя от гибели.
news-rescued = Сыграна карта **{ $title }**.
    .breach = Карта **{ $title }** держит зедов на { $space }.
news-advanced = Зеды выходят на { $spaces }.
news-decoy = { $hero } отвлекает зедов.
news-won =
    ⚔️ { $space }: { $unit } { $hero ->
        [true] **побеждает**
       *[false] **побеждают**
    }, у врага { hit-count }.
news-beaten =
    ⚔️ { $space }: { $unit } { $hero ->
        [true] **проигрывает**
       *[false] **проигрывают**
    } бой.
news-brawl = ⚔️ На { $space } дерутся налётчики и зеды.
news-stench = Зловоние, { $unit }: { hit-count }.
news-mutated = Зеды на { $space } мутируют: **{ $trait }**.
news-placed = На { $space } появляются { $foe }.
news-arrived = Беженцы добрались до Центра.
news-fled = Селяне бегут на { $space }.
news-super-weapon = **Супероружие готово.**
news-antidote = **Эврика! У вас есть антидот.**
