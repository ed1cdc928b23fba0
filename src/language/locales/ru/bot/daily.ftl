command-daily = Задача дня: десять минут, одна попытка, у всех одна и та же
    .board = Показать таблицу сервера, вашу серию и прошлые дни
daily-title = Задача дня, { $date }: { $name }
daily-terms = Одна попытка. Норма — **{ $par }**.
    .unscored = Эта игра без зачёта. Норма была **{ $par }**.
daily-button-today = Сыграть сегодня
daily-button-resume = Продолжить
daily-button-own = Моя игра
daily-button-unscored = Без зачёта
daily-button-board = Таблица
daily-button-share = Поделиться
daily-button-export = Скачать
daily-button-before = ◀ День назад
daily-button-after = День вперёд ▶
daily-result = { $score }, норма { $par }
daily-streak =
    🔥 { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд
daily-new-best = 🏅 Личный рекорд
daily-too-late = Игра закончена слишком поздно для зачёта. Норма была { $par }.
daily-unscored = Эта игра без зачёта. Норма была { $par }.
daily-sealed = Повтор и разбор откроются { $when }.
daily-shared = { $name } набирает { $score }. Норма — { $par }.
daily-posted = Отправлено. Ваш счёт — в таблице этого сервера.
daily-copy = Скопируйте это куда угодно или введите `/daily` на сервере и поделитесь там.
daily-shared-already = На этом сервере вы уже делились этим результатом.
daily-nothing-to-share = За тот день у вас нет счёта.
daily-about = { $game }. Норма, то есть счёт компьютера, — { $par }.
daily-place = #{ $place } { $name } · { $score }
daily-board-empty = За этот день на сервере ни у кого нет счёта.
daily-board-size =
    Всего { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
daily-your-score = Ваш счёт — { $score }.
daily-unfinished = Ваша попытка не закончена. Зачёт закроется { $when }.
daily-record = 🔥 Ваша серия: { $streak }. Самая длинная: { $longest }.
daily-bests = Ваши рекорды: { $bests }
daily-best = { $name } { $score }
daily-hash = Хеши: зерно { $seed }, набор { $pack }
daily-yesterday = Вчера: { $name }, норма { $par }
daily-none = Ни у одной игры этого бота нет задачи дня.
daily-gone = За тот день задачи нет. Каждая хранится неделю.
daily-over = Тот день прошёл, и сыграть его можно только без зачёта. Сегодняшнюю откроет `/daily`.
daily-not-ready = Я ещё проверяю сегодняшнюю задачу. Введите `/daily` через минуту.
daily-attempt-gone = Ваша игра за тот день больше не хранится, а попытка только одна.
daily-attempt-spent = Сегодняшняя попытка у вас уже была, и удаление данных не даёт новой. Без зачёта можно будет сыграть { $next }.
