button-play = Играть
button-hand = Мои карты
button-rules = Правила
button-board = Поле
button-undo = Откат
button-hint = Совет
button-refresh = Обновить
button-rematch = Реванш
button-replay = Повтор
button-agree = За
button-disagree = Против
button-keep = Пусть пока играет компьютер
button-accept = Занять место
button-go-to-game = К игре
button-go-to-thread = К ветке
button-new = Новая игра
button-games = Мои игры
button-join = Войти
button-leave = Выйти
button-add-computer = + Компьютер
button-remove-computer = Убрать компьютер
button-start = Начать
button-options = Настройки
button-forget = Удалить мои данные
button-cancel = Отмена
button-first = В начало
button-back = Назад
button-previous = Назад
button-next = Далее
button-more-moves = Ещё…
button-menu = Меню…
button-log = Журнал
button-next-game = Следующая игра ({ $count })
button-play-listed = Игра { $number }
button-last = В конец
pace-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
button-pace =
    .chat = Чат: { pace-days }
    .printed = Классика: { pace-days }
