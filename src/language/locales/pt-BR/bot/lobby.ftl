chooser = **Escolha um jogo.** Eu cuido das regras.
    .length = com { $players }, cerca de { $length }
    .shared-length = solo, de uma vez
    .menu = Escolher um jogo…
cover-caption = { $game }: { $tagline }
thread-name = { $game } com { $host }
lobby-players = **Na mesa ({ $count } de { $most }):** { $players }
lobby-host = { $name } (organiza)
lobby-option =
    { $name }: { $value }{ $houseRule ->
        [true] { " " }(regra da casa)
       *[false] { "" }
    }
lobby-for = Para { $range }.
lobby-pace = Com esta mesa deve levar cerca de { $length }, se cada um olhar duas vezes por dia.
    .alone = Solo ou contra computadores, dá para jogar de uma vez.
    .choice = Duração para { $people } pessoas que jogam duas vezes por dia.
lobby-started = Na mesa: { $players }
lobby-gone = Esta sala fechou. `/game new` abre outra.
lobby-opened = Sua sala de { $game } está aberta.
    .thread = Sua sala de { $game } está aberta em <#{ $channel }>.
    .rematch = A revanche está aberta, com as mesmas opções. Quem mais jogou precisa entrar de novo.
lobby-joined = Você entrou. Eu marco você quando { $game } precisar.
lobby-left = Você saiu da sala.
lobby-removed = Essa pessoa saiu da sala e não pode voltar.
lobby-computer-added = Um computador entrou.
lobby-game-started = A partida começou.
host-players = **Na mesa:** { $players }
host-needs =
    { $count ->
        [1] Falta { $count } jogador
       *[other] Faltam { $count } jogadores
    }.
host-ready = Toque em Começar quando todos entrarem.
host-invite = Os amigos podem tocar em Entrar na sala.
options = Opções
    .value = **{ $name }:** { $value }
    .house-rule = Mudar isto é regra da casa.
    .house-rule-unless = Tudo o que não for “{ $printed }” é regra da casa.
    .menu = Mudar uma opção (só quem organiza)
    .remove = Tirar alguém (só quem organiza)
    .set = Mudar { $name } para…
option-variant = Variante
variant-for = { $variant } ({ $range })
option-deadline = Prazo do turno
    .summary = Se expirar, o computador joga aquele turno
    .none = Nenhum
option-hints = Dicas
    .summary = Dá para perguntar o que o computador faria
option-by-lot = Por sorteio
option-pack = Pacote
pack-faulty = O pacote { $typed } tem erros, então ficou de fora. Quem mantém o bot pode vê-los com `deadletter pack check`.
option-level = Computadores
    .summary = O nível em que jogam
    .best = Difícil
    .normal = Normal
    .easy = Fácil
