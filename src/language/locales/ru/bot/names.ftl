computer-name = Компьютер { $number }
computer-called = { $name } 🤖
former-player = Бывший игрок
blank-name = Игрок
the-team = Команда
someone = Кто-то
a-moderator = Модератор
a-vote = Голосование
days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
weeks =
    { $count ->
        [one] { $count } неделя
        [few] { $count } недели
       *[other] { $count } недель
    }
hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    }
minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }
on = Вкл.
off = Выкл.
