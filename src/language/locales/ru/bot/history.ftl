log-page = Страница { $page } из { $pages }
log-empty = Пока ничего не произошло.
replay-frame = { $title }, { $frame } из { $frames }
export = Все ходы и тайное зерно случайности, без имён. `deadletter verify { $file }` повторит партию и выведет хеш, который должен стоять в её первом сообщении.
stats-own = Ваша статистика
stats-player = Статистика игрока на этом сервере
stats-server = Этот сервер
stats-none = Оконченных партий пока нет.
stats-people = Только люди: { $score }
stats-computers = С компьютерами: { $score }
stats-score =
    { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[other] { $won } побед
    } в { $played ->
        [one] { $played } партии
       *[other] { $played } партиях
    }
stats-server-score =
    { $played ->
        [one] { $played } партия
        [few] { $played } партии
       *[other] { $played } партий
    }, побед людей: { $won }
stats-leaders = Больше всех побед: { $leaders }
stats-alone = В одиночку: { $score }
stats-best = Лучший счёт: { $best }
match-label =
    { $number }. { $title }, { $day }, { $outcome ->
        [won] победа ({ $winners })
        [lost] поражение
        [ended] прервана
       *[running] идёт
    }: { $players }
replay-ended = Партия прервана, победителей нет.
stats-other-packs = другие наборы
