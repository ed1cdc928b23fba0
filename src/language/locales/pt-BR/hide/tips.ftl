tip-turn = Saque dá estrelas, mas ruído atrai zumbis.
tip-solo = Sobreviva. Estrelas só somam pontos.
tip-numbers = Quanto maior o abrigo, mais difícil achar.
tip-zombie = A Busca acha; depois a Mordida luta.
tip-commit = Adiante a jogada em Mais… e poupe tempo.
tip-change = Dá para mudar a escolha em Mais…
tip-burden = Fardo é sempre jogado, e faz ruído.
tip-backup = De duas do mesmo tipo, vale a melhor.
tip-keeping = Você só guarda abrigos e armas intactos.
tip-hunter = O Caçador ataca também o 2º em ruído.
tip-hidden = Se não acham você, a Mordida não pega.
tip-horde = Cada jogador zumbi soma uma carta.
tip-found = Busca igual ao seu abrigo já acha você.
tip-fight = Cada lado vira cartas; vence a maior.
tip-weapon = Se acharem você, Luta 3 vira 3 cartas.
tip-loot = O saque pode ser tralha ou valer estrelas.
tip-secret = Não conte sua carta nem a outro zumbi.
tip-no-card = O baralho acabou: você pula esta rodada.
tip-last = O saque da última rodada também conta.
tip-gear =
    { $power ->
        [quiet] { $card }: { $amount } a menos de ruído.
        [rescue] { $card } pode salvar uma luta.
        [extraLoot] { $card }: { $amount } a mais de saque.
       *[bareHands] { $card }: luta { $amount } sem arma.
    }
