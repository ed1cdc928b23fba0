why-search = { $who } está em melhor posição para revistar { FORM($place, "the") }
why-search-here = O carro só abre com todos os locais revistados
why-arm = { $who } precisa de arma, e pode achar uma revistando { FORM($place, "the") }
why-keys = O carro não liga sem as Chaves
why-rescue = { $place } caiu, e { $who } pode ajudar
why-wait = Os outros terminam a busca, então fique perto do carro
why-board = O carro está aberto, e só vence quem estiver dentro
why-retreat = Ali menos zumbis alcançam { $who }
why-close-in = Dali { $who } pode atacar
why-stay = O melhor para { $who } é ficar aqui
why-strike = Tentar acertar { $zombie } vale mais que um passo
why-blocker = { $zombie } bloqueia uma porta do carro
why-aim = Com um só alvo, mirar rende como duas tentativas e arrisca um Ops a menos
why-barricade = Barricar { FORM($opening, "the") } faz os zumbis darem a volta
why-give = Um amigo sem arma pode usá-la
why-drop = A outra arma é melhor
why-take = Onde está, não serve para nada
why-hurry = É agora que mais ações fazem diferença
why-reload = A arma está sem balas
why-heal =
    { $lives ->
        [0] { $who } estará de pé na próxima rodada
       *[other]
            { $who } só tem { $lives ->
                [1] { $lives } vida
               *[other] { $lives } vidas
            }
    }
why-lift = { $who } só vence dentro do carro
why-lower = Antes é preciso lutar
why-start = Cada rodada aqui traz mais zumbis
why-relay = Com as Chaves, { $who } também pode dar a partida
why-hold-car = Nenhum zumbi está perto, e { $who } está
why-guard = Os humanos precisam revistar { FORM($place, "the") }, e você chega antes
why-guard-car = Todo caminho para a vitória leva { FORM($place, "to") }
why-hunt = Os guardas estão a postos, e os demais rendem mais caçando
why-chase = { $who } está perto, e ainda de pé
why-holder = { $who } está com as Chaves
why-sit = Ninguém pega as Chaves enquanto ele estiver em cima
why-raise = Este cômodo é o mais próximo do caminho dos humanos
why-smash = Senão a carta se perde, e esta barricada é a mais próxima
why-advance = Todos os zumbis têm a ordem certa
