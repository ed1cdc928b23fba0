server-only = Это работает только на сервере, не в личке.
managers-only = Это для участников с правом **«Управлять сервером»**.
moderators-only = Это для модераторов сервера.
thread-numbered = { $game } #{ $number }
thread-opening = **{ $game }**: { $tagline }
thread-notices = Найти игру
    .opening = Здесь список открытых лобби. Своё откроет `/game new`.
news-began = Игра началась. Играют: { $players }.
