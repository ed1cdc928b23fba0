no-game-here = Não há partida neste canal. Comece uma com `/game new`, ou ache as suas com `/games`.
game-not-stored = Essa partida não está mais guardada. Comece outra com `/game new`.
game-not-installed = Este bot não tem mais o jogo `{ $game }`, ou o pacote usado nele. Quem mantém o bot pode repor, ou quem jogava pode liberar o canal com `/game end`.
game-not-started = A partida ainda não começou. Quem organiza usa o botão Começar ou `/game start`.
game-never-started = Esta sala fechou antes de a partida começar. Abra outra com `/game new`.
game-is-over = Esta partida acabou. Comece outra com `/game new`.
game-is-paused = A partida está pausada. Use `/game resume` para continuar.
game-lost-channel = A partida está pausada porque não consegui escrever no canal. Use `/game resume` lá quando eu puder, ou `/game move` em outro.
played-in-channel = Essa partida é em <#{ $channel }>. Use `/play` lá.
played-elsewhere = Essa partida é em outro lugar. `/games` lista as suas.
bot-left-server =
    Não estou mais no servidor dessa partida. { $days ->
        [0] Ela fica guardada até me convidarem de volta.
       *[other]
            Ela é apagada { $days ->
                [1] { $days } dia
               *[other] { $days } dias
            } após minha saída, se não me convidarem de volta.
    }
you-left-server = Você saiu do servidor dessa partida e não pode jogar nela. Se voltar, `/game reclaim` lá devolve seu lugar.
other-game-here = Neste canal o jogo é { $here }, não { $asked }. Use `/{ $command }` ou `/play`.
pick-past-game = Escolha `game` na lista, ou deixe em branco para a última partida deste canal.
replay-too-soon = Essa partida ainda está rolando. Até o fim, `/log` conta a história.
export-too-soon = A partida ainda está rolando, e a exportação traz os segredos dela. Peça de novo quando acabar.
stats-need-server = Peça o histórico de outra pessoa em um servidor que vocês tenham em comum.
unknown-rules = Não tenho regras sobre “{ $typed }”. Use só `/rules` para ver os assuntos.
unknown-game = “{ $typed }” não é um dos meus jogos. Escolha entre { $choices }.
unknown-variant = “{ $typed }” não é uma variante de { $game }. Escolha entre { $choices }.
variant-needs-game = A variante é de um jogo, então preencha também `game`.
thread-not-here = Só dá para abrir um tópico em um canal de texto de um servidor. Tire `thread` para jogar aqui.
thread-refused = O Discord não deixou abrir um tópico aqui. Tire `thread`, ou tente em um canal de texto comum.
thread-locked = Este tópico está trancado, e não consigo escrever nele. Destranque-o ou use outro canal.
not-in-thread = Não fui adicionado a este tópico privado, e não consigo escrever nele. Mencione <@{ $bot }> em uma mensagem aqui e tente de novo.
not-in-server = Este servidor tem meus comandos, mas não sou membro dele e não posso conduzir partidas. Quem gerencia o servidor pode [me convidar](<{ $invite }>).
permissions-missing = Não consigo conduzir uma partida aqui sem { $permissions }. Peça à administração que libere isso nas permissões do canal, ou use outro.
too-many-games =
    Você está em { $limit ->
        [1] { $limit } partida aberta
       *[other] { $limit } partidas abertas
    }, que é o limite. Termine ou deixe uma antes: `/games` lista todas.
server-full =
    Este servidor tem { $limit ->
        [1] { $limit } partida aberta
       *[other] { $limit } partidas abertas
    }, que é o limite. Tente de novo quando uma acabar.
channel-taken =
    { $lobby ->
        [true] Este canal já tem uma sala aberta de { $game }.
       *[false] Este canal já tem uma partida de { $game }.
    }{ $server ->
        [true] { " " }Jogue em um tópico com `/game new thread:true`, ou use outro canal.
       *[false] { "" }
    }{ $mayEnd ->
        [true] { " " }`/game end` fecha a daqui.
       *[false] { "" }
    }
rematch-too-soon = Essa partida ainda não acabou.
game-already-started = A partida já começou. Quem joga usa `/play`; qualquer um pode assistir com `/board`.
lobby-closed = Esta sala fechou. Abra outra com `/game new`.
lobby-full = A mesa está cheia: { $game } ({ $variant }) é para { $range }.
already-in-lobby = Você já está nesta sala. A partida começa quando quem organiza tocar em Começar.
not-in-lobby = Você não está nesta sala. Toque em Entrar ou use `/game join`.
nothing-to-leave = Você não está nesta sala, então não há de onde sair.
removed-from-lobby = Tiraram você desta sala, e não dá para voltar. `/game new` abre a sua, em um tópico ou outro canal.
no-computer = Não há computador nesta mesa.
host-only =
    Só { $host }, que organiza a mesa, pode { $deed ->
        [invite] convidar alguém
        [add] pôr um computador
        [remove] tirar alguém
        [options] mudar as opções
       *[start] começar a partida
    }. É só pedir.
too-few-players = { $game } ({ $variant }) é para { $range }, e esta sala tem { $count }. Espere mais gente ou toque em + Computador.
too-many-players = { $game } ({ $variant }) é para { $range }, e esta sala tem { $count }. Alguém precisa sair, ou escolha outra variante em Opções.
unknown-option = “{ $typed }” não é uma opção de { $game }. Escolha entre { $choices }.
unknown-value = “{ $typed }” não é um valor de { $option }. Escolha entre { $choices }.
value-needs-name = Preencha também `name`, para dizer qual opção recebe esse valor.
option-fixed = { $option } não muda depois que a partida começa. Só `deadline`, `hints` e `language` ainda podem mudar.
not-playing = Você não está nesta partida. Dá para assistir com `/board` e `/log`.
computer-has-seat = O computador está no seu lugar. Pegue-o de volta com `/game reclaim`.
seat-taken-over = Outra pessoa está no seu lugar. Ainda dá para assistir com `/board` e `/log`.
not-your-button = Esse botão não é seu. Use `/play` para abrir seu painel.
not-in-command = Não é sua vez. O comando está com { $commanders }, e depois passa adiante.
nothing-to-undo = Não há o que desfazer. Seus passos podem ser desfeitos, mas não além de uma rolagem, compra, revelação, fim de turno ou jogada de outra pessoa.
hints-off = As dicas estão desligadas nesta mesa. Quem organiza pode ligá-las com `/game option`.
nothing-to-hint = A partida não está esperando você, então não há dica a dar.
plan-not-possible = Esse plano não é mais possível. Use `/play` para ver os que são.
nobody-to-nudge =
    Não há quem cutucar.{ $awaited ->
        [true] { " " }A partida está esperando você: use `/play`.
       *[false] { "" }
    }
nudge-too-soon = Cada partida tem uma cutucada a cada quatro horas. A próxima pode ir { $when }.
already-seated = O lugar já é seu. Use `/play` para abrir seu painel.
no-seat-kept = O computador não está guardando lugar para você aqui. Alguém pode oferecer o próprio com `/game substitute`.
no-seat-offered = Ninguém ofereceu a você um lugar nesta partida. Alguém pode oferecer o próprio com `/game substitute`.
unknown-seat = Esse lugar não existe nesta partida. Escolha um da lista, ou deixe em branco para oferecer o seu.
not-your-seat = Você só pode oferecer o seu lugar. Quem organiza também pode oferecer o de um computador.
already-offered = Essa pessoa já recebeu a oferta do lugar. Ela vale até ser aceita.
too-many-offers = Cada partida faz { $limit } ofertas de lugar por dia. A próxima pode ir { $when }.
substitute-in-dm = Uma partida por DM não aceita substituição, pois ninguém mais a vê.
substitute-is-bot = Só uma pessoa pode substituir você. Para passar o lugar ao computador, use `/game leave`.
substitute-seated =
    { $self ->
        [true] Você
       *[false] Essa pessoa
    } já tem lugar nesta partida. Este precisa ficar com alguém de fora.
substitute-saw-secrets =
    { $self ->
        [true] Você
       *[false] Essa pessoa
    } já viu os segredos de outro lugar nesta partida. Este precisa ficar com outra pessoa.
vote-closed = Essa votação foi encerrada.
game-already-over = Esta partida já acabou. Comece outra com `/game new`.
already-paused = A partida já está pausada. Use `/game resume` para continuar.
not-paused = A partida não está pausada. Use `/play` para abrir seu painel.
nobody-left = Não sobrou nenhuma pessoa na partida. Dá para voltar com `/game reclaim`, ou fechá-la com `/game end`.
paused-by-moderator = A moderação pausou esta partida e pode retomá-la agora. Qualquer um poderá { $when }.
vote-on-own-seat = A votação é sobre o seu lugar, então você não vota. Fazer uma jogada encerra a votação para substituir você.
replace-away = { $player } está ausente, então não há substituição. Com `/game replace`, o computador pode guardar o lugar.
not-away = { $player } não está mais ausente.
user-has-no-seat = Essa pessoa não tem lugar nesta partida. `/game status` lista quem joga.
player-has-no-seat = Essa pessoa não tem mais lugar nesta partida.
replace-yourself = Para abrir mão do seu lugar, use `/game leave` ou `/game substitute`.
replace-too-soon =
    Só dá para substituir { $player } após três dias de espera. { $awaited ->
        [true] Isso será { $when }; até lá, tente `/game nudge`.
       *[false] A partida não espera essa pessoa agora.
    }
no-game-to-move = Você não tem partida neste servidor para trazer. Quem joga pode trazer uma que perdeu o canal, e quem organiza, a própria.
move-which-game = Diga qual partida trazer: escolha `game` na lista.
unknown-notify = Os avisos podem ser `mention`, `dm` ou `none`.
setting-too-long = “{ $typed }” é longo demais. Use no máximo { $limit } caracteres.
not-a-duration = “{ $typed }” não é uma duração. Tente `2 dias`, `48 horas` ou `nunca`.
duration-out-of-range = “{ $typed }” está fora do limite. Use de 1 hora a 30 dias, como `2 dias`.
minutes-or-months = “{ $typed }” é em minutos ou em meses? Escreva por extenso.
unknown-zone = Não conheço o fuso “{ $typed }”. Diga uma cidade grande com o seu horário, como `São Paulo` ou `Manaus`.
zone-misspelt = Não conheço o fuso “{ $typed }”. Se for { $place }, use `{ $example }`.
zone-abbreviated = “{ $typed }” é uma sigla, e siglas podem valer para vários fusos ou ignorar o horário de verão. Diga uma cidade grande com o seu horário, como `São Paulo` ou `Manaus`.
zone-ambiguous = “{ $typed }” existe em mais de um fuso. Use { $zones }.
zone-example = `{ $example }`
not-an-offset = Nenhum relógio usa “{ $typed }”. Informe de `UTC-12` a `UTC+14` com o sinal, como `UTC-3`, ou diga uma cidade.
not-a-span = “{ $typed }” não é um intervalo de horas. Tente `22:00-08:00`, `das 22h às 8h` ou `nunca`.
span-too-long = “{ $typed }” daria mais de 18 horas de silêncio por dia. Tente `22:00-08:00`.
span-ambiguous = “{ $typed }” pode ser de manhã ou à noite. Escreva assim: `22:00-08:00`.
date-examples = Tente `{ $iso }`, `{ $short }`, `10 dias` ou `não`.
not-a-date = “{ $typed }” não é uma data. { date-examples }
date-ambiguous = Em “{ $typed }” não dá para saber o que é dia e o que é mês. { date-examples }
date-vague = “{ $typed }” não diz em que dia você volta. { date-examples }
date-with-time = “{ $typed }” tem um horário. Diga só o dia da volta, ou uma duração. { date-examples }
date-range = “{ $typed }” é mais de um dia. A ausência começa agora, então diga só o dia da volta. { date-examples }
wrong-weekday = O dia da semana em “{ $typed }” não cai nessa data. { date-examples }
date-out-of-range =
    “{ $typed }” não está { $past ->
        [true] no futuro
       *[false] nos próximos 90 dias
    }. { date-examples }
unknown-command = Não conheço esse comando. Pode ser de uma versão antiga minha: use `/play` ou `/help`.
unknown-button = Não conheço esse botão. Pode ser de uma versão antiga minha: use `/play` ou `/help`.
too-fast =
    Foram mais de { $limit } toques e comandos em um minuto. Tente de novo em { $seconds ->
        [1] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
overloaded = Estou com trabalho demais agora, então nada foi alterado. Tente de novo em um minuto.
fault = Algo deu errado do meu lado. { $outcome } Se continuar, passe o código `{ $reference }` a quem mantém este bot.
    .try-again = Tente de novo.
    .move-not-made = Sua jogada não foi feita, e a partida está como antes.
    .move-made = Sua jogada foi feita e salva. Use `/play` para ver como está a partida.
    .started = A partida começou. Use `/play` para abrir seu painel.
