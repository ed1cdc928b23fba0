command-league = Играть в лиге или вести её
    .game = Какая лига, если на сервере их несколько
command-league-create = Открыть в этом канале запись в лигу (для модераторов)
    .game = Во что играть
    .weeks = Сколько недель она идёт
    .variant = Миссия, карта или сценарий
    .options = Например: `pace: printed, deadline: 12 часов`. Можно выбрать и потом, в меню
    .players = Сколько человек за столом
    .rounds = Сколько туров сыграть за эти недели. По умолчанию — один в неделю
    .start = Сколько идёт запись до первого тура, например 5 дней. По умолчанию — 3 дня
command-league-join = Записаться в лигу
command-league-leave = Выйти из лиги
command-league-standings = Посмотреть таблицу лиги и найти свою игру
    .csv = Прислать её файлом для электронных таблиц
command-league-end = Закончить лигу досрочно (для модераторов)
league-title = Лига «{ $game }»
league-schedule =
    { $rounds ->
        [1] **Один тур**, его срок — { $length }.
       *[other] **{ $rounds ->
                [one] { $rounds } тур
                [few] { $rounds } тура
               *[other] { $rounds } туров
            }**, срок каждого — { $length }.
    }
league-tables = В каждом туре — одна партия за столом примерно на { $size }, по возможности с новыми соперниками.
    .crews = В каждом туре — одна партия в команде примерно из { $size }, и сравнивают результаты команд.
    .alone = В каждом туре — одна партия в одиночку, и сравнивают результаты.
league-points = Очки: за первое место — { $first }, за последнее — { $last }, за уход — ничего. При равенстве решают победы, затем сила соперников. Когда тур закрывается, незаконченные партии доигрывает компьютер.
league-rated = Партии между людьми идут в рейтинг.
league-starts = **Первый тур начнётся { $when }.**
league-under-way = **Лига уже идёт.** Можно вступить со следующего тура.
    .closed = **Запись закрыта.**
league-over = Эта лига окончена.
league-called-off = Лига «{ $game }» отменена.
league-players = **Игроки ({ $count }):** { $players }
    .more = **Игроки ({ $count }):** { $players } и ещё { $more }
    .none = Пока никто не записался.
league-joined = Вы в лиге «{ $game }». Первая партия начнётся { $when }, в своей ветке, и я позову вас на ваш ход.
    .back = Вы снова в лиге «{ $game }». Если оставленная вами партия ещё идёт, место вернёт `/game reclaim` в её ветке.
league-left = Вы вышли из лиги «{ $game }».
league-ask-leave = Выйти из лиги «{ $game }»? Вашу текущую партию доиграет компьютер, и в ней у вас будет последнее место. Очки сохранятся на случай возвращения.
    .yes = Выйти из лиги
league-round = Лига «{ $game }»: тур { $round } из { $rounds }
league-closes = Конец тура: { $when }
league-table =
    <#{ $channel }>
    -# { $players }
league-more-tables =
    Есть ещё { $count ->
        [one] { $count } стол
        [few] { $count } стола
       *[other] { $count } столов
    }. Свой найдёте кнопкой **«Моя игра»**.
league-thread = Лига «{ $game }», тур { $round }, стол { $table } (#{ $serial })
league-own-game = Ваша партия в туре { $round } — в <#{ $channel }>. С вами играют: { $players }.
    .alone = Ваша партия в туре { $round } — в <#{ $channel }>.
    .unopened = Ваша партия в туре { $round } ещё не открыта.
    .waiting = Вы в лиге. Первая партия — в следующем туре.
    .none = В этом туре у вас нет партии.
league-extended = Часть тура { $round } лиги «{ $game }» я был не в сети, и это время возвращено. Тур закроется { $when }.
league-blocked = Я не могу открыть партии лиги «{ $game }». Модератору стоит проверить, что я могу создавать публичные ветки и писать в них, что на сервере есть место для новых партий и что игра и её набор на месте. Буду пробовать каждый час.
league-sitting-out = Игроков, которые пропускают этот тур, потому что достигли предела открытых партий: { $count }. Ваши партии покажет `/games`.
league-unopened = Ни одну партию этого тура открыть не удалось, и на этом лига «{ $game }» заканчивается.
league-too-few = В лиге «{ $game }» меньше двух игроков, и на этом она заканчивается.
league-ended-early = Модератор завершает лигу «{ $game }».
league-game-stuck = Её тур закрылся, а компьютер не смог её доиграть.
league-standings = Лига «{ $game }»: после тура { $round } из { $rounds }
league-final = Лига «{ $game }»: итоги
league-winners =
    🏆 { $count ->
        [1] **{ $winners } выигрывает лигу**:
       *[other] **{ $winners } делят титул**, у каждого
    } { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
    .nobody = Победителя нет.
league-line =
    { $place } — **{ $name }**, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
    .plain = { $place } — { $name }: { $points }
league-no-results = Очков пока ни у кого нет.
league-own-place =
    Ваше место — **{ $place }** из { $count }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
league-dropped = Выбывают, не сделав ни хода: { $players }.
    .many = Выбыло игроков, не сделавших ни хода: { $count }.
    .back = Вернуться можно кнопкой **«Войти»**.
league-caption = Таблица лиги «{ $game }» с очками. { $lines }
league-sheet = Тур { $round } из { $rounds }
    .final = Итоги
    .champion = Чемпион
    .points = Очки
    .round = Т{ $round }
    .reader = Вы
    .out = Вне
league-csv = Таблица лиги «{ $game }» для электронных таблиц.
    .place = Место
    .player = Игрок
    .points = Очки
    .wins = Победы
    .opposition = Очки соперников
    .status = Статус
    .round = Тур { $round }
    .in = Играет
    .left = Выход
    .absent = Исключение
league-created = Лига открыта, сообщение для записи — в этом канале. Вы в ней, только если нажмёте там «Войти».
league-long-game = Партия при двух заходах в день — примерно { $length }, так что многие доиграет компьютер. Чем меньше `rounds`, тем больше времени.
league-change-option = Изменить настройку
league-hurried = Начинается следующий тур.
league-ask-end = Отменить лигу «{ $game }»? Ещё ничего не сыграно.
    .running = Закончить лигу «{ $game }» сейчас? Компьютер может доиграть тур { $round }, и он пойдёт в зачёт. Или тур можно снять, а его партии продолжатся вне лиги.
    .yes = Отменить лигу
    .finish = Доиграть тур
    .drop = Снять тур
league-ending = Лига завершается. Я сообщу об этом в её канале.
button-standings = Таблица
button-own-game = Моя игра
button-csv = Файл
button-organise = Управление
button-start-league = Начать сейчас
button-next-round = Следующий тур
button-end-league = Закончить лигу
league-none = На сервере нет такой лиги. Модератор может открыть её через `/league create`.
league-which = На сервере несколько лиг. Укажите одну в `game`.
league-exists = На сервере уже есть лига «{ $game }». Закончит её `/league end`.
league-is-over = Эта лига окончена. Итоги покажет `/league standings`.
league-already-in = Вы уже в этой лиге.
league-not-in = Вас нет в этой лиге.
league-too-late = Начался последний тур, вступать в эту лигу поздно.
league-home-hidden = Игры лиги идут в канале, который вам не виден. Впустить вас может модератор.
league-full = В лиге нет мест: игроков уже { $limit }.
league-needs-players = Для тура нужно хотя бы два игрока.
league-moved-on = С тех пор как появилась эта кнопка, лига ушла вперёд. Где она сейчас, покажет `/league standings`.
league-options-fixed = После начала первого тура настройки не меняются.
league-needs-deadline = Лиге нужен срок хода, иначе один игрок задержит стол на всю неделю.
league-too-many-rounds = Тур длится не меньше недели, поэтому `rounds` не может быть больше `weeks`.
league-table-size = За столом в этой лиге — { $range }.
league-bad-option = Не могу прочесть { $typed } как настройку. Пишите так: `pace: printed, deadline: 12 часов`.
league-needs-threads = Каждой партии лиги нужна ветка. Создайте лигу в текстовом канале. Открытая для всех лига может играть в домашнем канале: его выбирают в `/server setup`.
league-not-begun = Таблица появится, когда начнётся первый тур.
