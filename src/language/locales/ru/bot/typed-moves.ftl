move-too-long =
    Для хода это слишком длинно: предел — { $limit ->
        [one] { $limit } знак
        [few] { $limit } знака
       *[other] { $limit } знаков
    }.
move-after-end = Эта игра окончена.
move-out-of-turn = Сейчас не ваш ход. Игра ждёт: { $awaited }.
awaited-for = { $who } ({ $task })
move-unknown = В игре «{ $game }» нет хода `{ $word }`. Ваши ходы начинаются так: { $verbs }.
move-empty = В игре «{ $game }» нет такого хода. Ваши ходы начинаются так: { $verbs }.
move-not-now = Сейчас так нельзя. Ваши ходы начинаются так: { $verbs }.
move-ambiguous =
    Подходит несколько ходов. { $more ->
        [true] Введите нужный, например { $moves }.
       *[false] Введите { $moves }.
    }
move-near-miss = { $reason } Может быть, `{ $move }`?
typed-word = `{ $word }`
linking-words = и в во на по к ко
default-task = ходить
default-credit = Неофициальная версия.
seat-number = Игрок { $number }
player-range =
    { $exact ->
        [true] { $max }
       *[false] { $min }–{ $max }
    } { $max ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }
