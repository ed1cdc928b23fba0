button-play = Jogar
button-hand = Minhas cartas
button-rules = Regras
button-board = Tabuleiro
button-undo = Desfazer
button-hint = Dica
button-refresh = Atualizar
button-rematch = Revanche
button-replay = Rever
button-agree = A favor
button-disagree = Contra
button-keep = Computador guarda o lugar
button-accept = Assumir o lugar
button-go-to-game = Ir à partida
button-go-to-thread = Ir ao tópico
button-new = Nova partida
button-games = Minhas partidas
button-join = Entrar
button-leave = Sair
button-add-computer = + Computador
button-remove-computer = Tirar um computador
button-start = Começar
button-options = Opções
button-forget = Apagar meus dados
button-cancel = Cancelar
button-first = Início
button-back = Voltar
button-previous = Anterior
button-next = Próxima
button-more-moves = Mais…
button-menu = Menu…
button-log = Histórico
button-next-game = Próxima partida ({ $count })
button-play-listed = Jogar { $number }
button-last = Fim
pace-days =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
button-pace =
    .chat = Chat: { pace-days }
    .printed = Original: { pace-days }
