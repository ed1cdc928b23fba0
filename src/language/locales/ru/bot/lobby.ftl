chooser = **Выберите игру.** Правила — на мне.
    .length =
        { $length } при игре { $players ->
            [2] вдвоём
            [3] втроём
            [4] вчетвером
           *[other] на { $players }
        }
    .shared-length = в одиночку — за вечер
    .menu = Выбрать игру…
cover-caption = { $game }: { $tagline }
thread-name = { $game } · { $host }
lobby-players = **Игроки ({ $count } из { $most }):** { $players }
lobby-host = { $name } (ведущий)
lobby-option =
    { $name }: { $value }{ $houseRule ->
        [true] { " " }(домашнее правило)
       *[false] { "" }
    }
lobby-for = { $range }.
lobby-pace = Партия в этом составе — примерно { $length }, если заходить дважды в день.
    .alone = В одиночку или с компьютерами — за один присест.
    .choice =
        Дни указаны для { $people ->
            [one] { $people } человека
           *[other] { $people } человек
        }, если заходить дважды в день.
lobby-started = Игроки: { $players }
lobby-gone = Это лобби закрыто. Новое откроет `/game new`.
lobby-opened = Ваше лобби игры «{ $game }» открыто.
    .thread = Ваше лобби игры «{ $game }» открыто в <#{ $channel }>.
    .rematch = Реванш открыт с теми же настройками. Остальным нужно войти заново.
lobby-joined = Вы в игре «{ $game }». Я упомяну вас, когда придёт ваш ход.
lobby-left = Вы вышли из лобби.
lobby-removed = Игрок удалён из лобби и не сможет вернуться.
lobby-computer-added = Компьютер сел за стол.
lobby-game-started = Игра началась.
host-players = **Игроки:** { $players }
host-needs =
    { $count ->
        [one] Нужен ещё { $count } игрок
        [few] Нужно ещё { $count } игрока
       *[other] Нужно ещё { $count } игроков
    }.
host-ready = Нажмите «Начать», когда все соберутся.
host-invite = Друзья могут нажать «Войти» в лобби.
options = Настройки
    .value = **{ $name }:** { $value }
    .house-rule = Другое значение — домашнее правило.
    .house-rule-unless = Всё, кроме «{ $printed }», — домашнее правило.
    .menu = Изменить настройку (для ведущего)
    .remove = Удалить игрока (для ведущего)
    .set = { $name }: выберите…
option-variant = Вариант
variant-for = { $variant } ({ $range })
option-deadline = Срок хода
    .summary = Когда он истекает, один ход делает компьютер
    .none = Нет
option-hints = Советы
    .summary = Можно спросить, что сделал бы компьютер
option-by-lot = По жребию
option-pack = Набор
pack-faulty = В наборе { $typed } есть ошибки, поэтому он недоступен. Владелец бота увидит их через `deadletter pack check`.
option-level = Компьютеры
    .summary = Насколько сильно они играют
    .best = Сильные
    .normal = Обычные
    .easy = Слабые
