move-too-long = Isso é longo demais para uma jogada: o limite é de { $limit } caracteres.
move-after-end = Esta partida acabou.
move-out-of-turn = Não é sua vez. A partida está esperando { $awaited }.
awaited-for = { $who } { $task }
move-unknown = `{ $word }` não é uma jogada de { $game }. As suas começam com { $verbs }.
move-empty = Isso não é uma jogada de { $game }. As suas começam com { $verbs }.
move-not-now = Não dá para fazer isso agora. Suas jogadas começam com { $verbs }.
move-ambiguous =
    Isso serve para mais de uma jogada. { $more ->
        [true] Digite a que você quer, como { $moves }.
       *[false] Digite { $moves }.
    }
move-near-miss = { $reason } Você quis dizer `{ $move }`?
typed-word = `{ $word }`
linking-words = e a o ao em no na para pra até com
default-task = jogar
default-credit = Uma versão não oficial.
seat-number = Jogador { $number }
player-range =
    { $exact ->
        [true] { $max }
       *[false] { $min } a { $max }
    } { $max ->
        [1] jogador
       *[other] jogadores
    }
