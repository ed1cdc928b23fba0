their =
    { $pronoun ->
        [he] его
        [she] её
       *[they] их
    }
    .opening =
        { $pronoun ->
            [he] Его
            [she] Её
           *[they] Их
        }
them =
    { $pronoun ->
        [he] него
        [she] неё
       *[they] них
    }
they-are =
    { $pronoun ->
        [he] он
        [she] она
       *[they] они
    }
ability-tough = Крепкий
    .rule = На { $toughRoll }+ не получает рану в рукопашной.
ability-long-range = Дальний бой
    .rule = Стреляет на две клетки, с силой −1.
ability-leadership = Лидер
    .rule = Раз за ход ополчение на { their } или соседней клетке действует даром.
ability-eagle-scout = Скаут
    .rule = +1 к перевесу в рукопашной, в атаке и в обороне.
ability-initiative = Инициатива
    .rule = { their.opening } первое действие за ход — даром.
ability-sniper = Снайпер
    .rule = Стреляет на две клетки без штрафа.
ability-hand-loads = Свои патроны
    .rule = { their.opening } первый выстрел за ход не тратит патрон.
ability-fast = Быстрый
    .rule = Ходит до 5 клеток.
ability-traffic-control = Регулировщик
    .rule = Беженцы пропускают городскую клетку, если { they-are } на ней или в Центре.
ability-citadel = Цитадель
    .rule = Пока { they-are } в Центре, отряды в городе стреляют с силой +1.
ability-speech = Речь
    .rule = Раз за игру, в городе: действия +{ $speechActions }.
ability-science = Учёный
    .rule = Ставит опыты в лаборатории и лечит в больнице.
ability-surgeon = Хирург
    .rule = При лечении бросает два кубика.
ability-first-aid = Первая помощь
    .rule = За действие и 1 припас снимает рану с другого отряда на своей или соседней клетке.
ability-virologist = Вирусолог
    .rule = В опытах бросает два кубика.
ability-live-trial = Живой опыт
    .rule = Раз за ход ставит опыт не за действие, а за +{ $trialInfection } к заражению.
ability-heavy-weapons = Тяжёлое оружие
    .rule = +2 к силе выстрела.
ability-stockpile = Заначка
    .rule =
        Приносит { $stockpileSupplies ->
            [one] { $stockpileSupplies } припас
            [few] { $stockpileSupplies } припаса
           *[other] { $stockpileSupplies } припасов
        } и { $stockpileAmmo ->
            [one] { $stockpileAmmo } патрон
            [few] { $stockpileAmmo } патрона
           *[other] { $stockpileAmmo } патронов
        }.
ability-builder = Строитель
    .rule = { their.opening } баррикады стоят 1 припас.
ability-stealth = Скрытность
    .rule = Проскальзывает сквозь хаос, но не наводит порядок, не строит и не стреляет.
ability-nose = Нюх
    .rule = При поиске бросает два кубика.
ability-decoy = Приманка
    .rule = Зеды, идущие на { them } вне Центра, на { $decoyRoll }+ остаются на месте.
