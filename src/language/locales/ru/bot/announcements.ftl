sentences = { $before } { $next }
news-lines = { $lines }
news-as-stored = { $before }{ $who }{ $after }
news-waiting = «{ $game }» ждёт хода. { $player }: пора { $task }.
news-deadline = Компьютер сыграет этот ход { $when }.
news-last-reminder = Это последнее напоминание. Игра никуда не денется.
news-nudge = Об этом напоминает { $sender }.
news-other-games =
    Вас { $count ->
        [one] ждёт ещё { $count } игра
        [few] ждут ещё { $count } игры
       *[other] ждут ещё { $count } игр
    }: см. `/games`.
news-other-deadline = Ближайший срок там — { $when }.
plan-stopped = Ваш план «{ $plan }» остановлен. { $reason }
    .unnamed = Ваш план остановлен. { $reason }
plan-upgraded = Бот обновился.
news-started = { $who } начинает игру. Играют: { $players }.
news-host = Теперь игру ведёт { $host }.
news-host-silent = { $silent } молчит три дня, поэтому игру теперь ведёт { $host } и может её начать.
news-lobby-full = Все места заняты. { $host } может нажать «Начать».
news-lobby-idle = В этом лобби давно тихо. Оно закроется { $when }, если никто не войдёт, не изменит настройку и не начнёт игру.
news-lobby-lapsed = Лобби закрыто: им никто не пользовался. Новое откроет `/game new`.
news-removed = { $who } удаляет игрока из лобби.
news-handed-over = { $leaver } уступает место. Его занимает { $heir }.
news-left-server = { $leaver } покидает сервер. Место занимает { $heir }.
news-data-deleted = Данные одного из игроков удалены. Место занимает { $heir }.
news-deserted = Людей не осталось, игра на паузе.
news-reclaimed = { $owner } забирает своё место у компьютера.
news-returned = { $owner } возвращается на своё место.
news-away = { $player } в отъезде и вернётся { $until }. Ходы подождут, если не передать место компьютеру на это время.
news-kept = { $who } передаёт место компьютеру: пока { $leaver } в отъезде, играет { $heir }. Место вернётся { $until }.
news-kept-seat-lost = { $owner } больше не сможет его вернуть.
news-abandoned = Играть больше некому.
news-seat-offered = { $who } предлагает другому игроку место, которое занимает { $holder }. Нужно его принять.
news-substituted = Замена: уходит { $leaver }, играет { $heir }.
news-replaced = { $who } проводит замену: уходит { $leaver }, играет { $heir }. Ведущий может предложить это место через `/game substitute`.
news-asks-to-close = { $voter } предлагает закрыть лобби.
news-asks-to-end = { $voter } предлагает закончить игру.
news-asks-to-pause = { $voter } предлагает поставить игру на паузу.
news-asks-to-resume = { $voter } предлагает продолжить игру.
news-asks-to-replace = { $voter } предлагает отдать компьютеру место, которое занимает { $player }.
news-asks-to-keep = { $voter } предлагает, чтобы играл компьютер, пока { $player } в отъезде.
news-vote-open = Идёт голосование.
news-votes-needed =
    { $missing ->
        [one] Нужен ещё { $missing } голос
        [few] Нужно ещё { $missing } голоса
       *[other] Нужно ещё { $missing } голосов
    } или согласие ведущего.
news-vote-count = Пока за — { $yes }, против — { $no }. { news-votes-needed }
news-voted =
    { $voter } голосует { $answer ->
        [yes] за
       *[no] против
    }.
news-vote-over =
    Голосование { $proposal ->
        [end] об окончании игры
        [pause] о паузе
        [resume] о продолжении игры
        [keep] о сохранении места
       *[replace] о замене игрока
    }{ $outcome ->
        [carried] : принято.
        [failed] : отклонено.
       *[closed] { " " }закрыто.
    }
news-option = { $who } меняет настройку «{ $option }»: { $value }.
news-paused = { $who } ставит игру на паузу: ни ходов, ни напоминаний, ни сроков до команды `/game resume`.
news-resumed = { $who } снимает игру с паузы.
news-ended =
    ## Игра окончена
    Партия «{ $game }» прервана, победителей нет. { $why }
news-ended-by = Её завершает { $who }.
news-closed = { $who } закрывает лобби.
news-finished = Партия «{ $game }» окончена. Победитель назван в её последнем сообщении.
news-rematch = { $who } зовёт на реванш. Нажмите «Войти» в новом лобби, чтобы сыграть снова.
news-channel-paused = Игра поставлена на паузу: писать в её канал не получалось.
news-channel-lost = Я больше не могу писать в канал этой игры. Она на паузе, ничего не потеряно. Введите `/game move` в другом канале того же сервера или `/game resume` в прежнем, когда я снова смогу туда писать.
news-lobby-lost = Я не могу писать в канал этого лобби, поэтому оно закрыто. Введите `/game new` в другом.
news-server-lost = Меня удалили с сервера этой игры, и она на паузе. Если меня вернут, она продолжится. Иначе игры того сервера будут удалены { $when }.
news-channel-stalled = Discord раз за разом не принимает мои сообщения в канале этой игры. Она на паузе, ничего не потеряно, и она продолжится сама, когда сообщение пройдёт. Возможно, быстрее ввести `/game move` в другом канале.
news-back = Я снова здесь, игра продолжается.
news-moved = { $who } переносит игру «{ $game }» в <#{ $channel }>.
news-moved-away = { $who } переносит игру «{ $game }» отсюда в <#{ $channel }>.
news-computer-stuck = Компьютер не смог сделать ход, игра на паузе. `/game resume` повторит попытку. Владельцу бота: задача { $job } в журнале.
