option-seats = Lugares
    .summary = Quantos podem entrar, contando computadores
    .any = Quantos o jogo aceitar
option-autostart = Começar ao lotar
    .summary = A partida começa sozinha quando todos os lugares estão ocupados
option-joining = Quem pode entrar
    .summary = Partida por convite não aparece em /find. Quem organiza convida com /game invite
    .open = Qualquer um
    .invitation = Por convite
seats-too-few =
    Já há { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    } nesta sala, então ela precisa de pelo menos esse tanto de lugares.
seats-taken = A mesa está cheia: todos os lugares estão ocupados.
not-invited = Esta partida é por convite. Quem organiza pode convidar você com `/game invite`.
command-game-new-invitation = Aceitar só quem você convidar, e não aparecer em /find
invitation-needs-game = Escolha também `game` para abrir uma partida por convite.
command-game-invite = Deixe alguém entrar em uma sala por convite
    .user = Quem pode entrar
invited = { $user } já pode tocar em Entrar. Não mandei aviso, então avise você.
host-invite-only = Convide os amigos com `/game invite`.
invite-not-needed = Qualquer um pode entrar nesta sala. Para fechá-la, mude **Quem pode entrar** nas Opções.
invite-seated = Essa pessoa já está nesta sala.
invite-bot = Só dá para convidar pessoas. Para um computador, use + Computador.
invite-too-many =
    Uma sala só pode convidar { $limit ->
        [1] { $limit } pessoa
       *[other] { $limit } pessoas
    }.
command-find = Ache uma sala aberta ou um lugar vago neste servidor, ou entre na fila
    .game = Mostrar só este jogo
find = Partidas abertas
    .none = Não há nada aberto. Toque em **Achar partida**, ou abra uma sala com `/game new`.
    .queued = Você está na fila de { $game }.
find-advert = **{ $number }.** { $game } com { $host }: { $count } de { $seats } lugares ocupados
    .seat = **{ $number }.** { $game } com { $host }: um lugar vago, no meio da partida
find-terms =
    .pace = Ritmo: { $pace }
    .deadline = Prazo: { $deadline }
    .rated = Ranqueada
find-join = Entrar { $number }
find-queue = Achar partida
find-more = Mais
find-entered = Você entrou. Eu marco você em <#{ $channel }> quando { $game } precisar.
    .playing = Você tem um lugar em { $game }, em <#{ $channel }>, e a partida já começou.
advert-gone = Essa partida não está mais aberta para você. `/find` mostra as que estão.
board-retired = Este quadro não é mais atualizado. `/find` mostra as partidas abertas.
ask-leave-release = Ou libere o lugar: qualquer um poderá ficar com ele de vez, por `/find`.
    .yes = Liberar o lugar
seat-released = O computador está no seu lugar, que `/find` oferece a outros. `/game reclaim` o devolve enquanto ninguém o pegar.
news-missed-deadlines = { $leaver } perdeu dois prazos seguidos, então { $heir } fica com o lugar, que qualquer um pode assumir por `/find`. Até lá, `/game reclaim` o devolve.
seat-not-vacant = Essa partida não tem mais lugar vago. `/find` mostra as que têm.
seat-had-one = Você já teve lugar nesta partida, então não pode assumir um vago.
seat-moderated = Um lugar mostra segredos, então quem moderou uma partida só pode recebê-lo de quem a começou, por `/game substitute`.
queue-wish = Quando houver gente bastante para o mesmo jogo, abro um tópico e pergunto quem confirma.
    .menu = Escolher…
    .waiting =
        { $count ->
            [0] Ninguém esperando ainda
           *[other]
                { $count ->
                    [1] { $count } pessoa
                   *[other] { $count } pessoas
                } esperando
        }
    .players =
        Pelo menos { $count ->
            [1] { $count } jogador
           *[other] { $count } jogadores
        }
    .wait = Computadores completam após { $wait }
    .people-only = Só pessoas, demore o que demorar
queue-pace =
    .chat = Ritmo de chat
    .chat-about = Regras da casa que cortam a espera
    .printed = Como no original
    .printed-about = As regras do manual, que demoram mais
queue-others =
    { $count ->
        [0] Ninguém mais espera
        [1] Mais 1 pessoa espera
       *[other] Mais { $count } pessoas esperam
    } por este jogo neste ritmo.
queue-join = Entrar na fila
queue-leave = Sair da fila
queue-joined = Você está na fila de **{ $game }**. Quando vocês forem { $players }, eu marco você em um novo tópico em <#{ $channel }>.
    .fills = Computadores ocupam os lugares vazios { $when }, no máximo.
    .lapses = Se não surgir partida, seu lugar na fila expira { $when }.
queue-left = Você saiu da fila.
queue-no-games = Este servidor não tem jogo com fila.
queue-game-barred = Esse jogo não tem fila neste servidor. `/find` mostra os que têm.
queue-home-hidden = As partidas da fila são em um canal que você não vê. A moderação pode liberar seu acesso.
queue-failed = Achei uma partida, mas não consegui abrir o tópico, então você saiu da fila. A moderação pode conferir minhas permissões em `/server setup`.
news-ready-check = Achei uma partida de { $game }. Toque em **Confirmar**, e ela começa quando todos confirmarem. Quem não responder perde o lugar { $when }.
news-not-ready =
    { $count ->
        [1] { $count } pessoa não respondeu e perdeu
       *[other] { $count } pessoas não responderam e perderam
    } o lugar.
button-ready = Confirmar
lobby-unready = **Falta confirmar:** { $players }
lobby-fills = Computadores ocupam os lugares vazios { $when }, quando todos confirmarem.
    .now = Computadores ocupam os lugares vazios quando todos confirmarem.
lobby-ready = Você confirmou. Eu marco você quando a partida precisar.
start-unready = Nem todos confirmaram. A partida começa sozinha quando confirmarem, e quem não responder em um dia perde o lugar.
