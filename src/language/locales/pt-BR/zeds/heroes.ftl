their =
    { $pronoun ->
        [he] dele
        [she] dela
       *[they] deles
    }
    .opening =
        { $pronoun ->
            [he] Dele
            [she] Dela
           *[they] Deles
        }
them =
    { $pronoun ->
        [he] ele
        [she] ela
       *[they] eles
    }
they-are =
    { $pronoun ->
        [he] ele estiver
        [she] ela estiver
       *[they] eles estiverem
    }
ability-tough = Durão
    .rule = Ignora cada dano de corpo a corpo com { $toughRoll }+ no dado.
ability-long-range = Longo Alcance
    .rule = Atira a duas casas, com -1 de força.
ability-leadership = Liderança
    .rule = Uma vez por turno, Civis na casa { their } ou ao lado agem de graça.
ability-eagle-scout = Escoteiro
    .rule = +1 de vantagem no corpo a corpo, no ataque e na defesa.
ability-initiative = Iniciativa
    .rule = Sua primeira Ação de cada turno é grátis.
ability-sniper = Tiro de Elite
    .rule = Atira a duas casas, sem penalidade.
ability-hand-loads = Balas Caseiras
    .rule = Seu primeiro tiro de cada turno não gasta Munição.
ability-fast = Veloz
    .rule = Anda até 5 casas.
ability-traffic-control = Trânsito Livre
    .rule = Os Refugiados pulam uma casa da Cidade se { they-are } nela ou no Centro.
ability-citadel = Cidadela
    .rule = Enquanto { they-are } no Centro, as unidades na cidade atiram com +1 de força.
ability-speech = Discurso
    .rule = Uma vez por partida, na cidade: +{ $speechActions } Ações.
ability-science = Ciência
    .rule = Pesquisa no Laboratório e cura no Hospital.
ability-surgeon = Cirurgia
    .rule = Rola dois dados para curar.
ability-first-aid = Socorro
    .rule = Por uma Ação e 1 Provisão, tira um dano de outra unidade na casa { their } ou ao lado.
ability-virologist = Virologista
    .rule = Rola dois dados para pesquisar.
ability-live-trial = Teste ao Vivo
    .rule = Uma vez por turno, pode pesquisar por +{ $trialInfection } Infecção em vez de uma Ação.
ability-heavy-weapons = Armas Pesadas
    .rule = +2 de força ao atirar.
ability-stockpile = Estoque
    .rule = Traz { $stockpileSupplies } Provisões e { $stockpileAmmo } de Munição.
ability-builder = Construção
    .rule = Suas Barricadas custam 1 Provisão.
ability-stealth = Furtividade
    .rule = Passa pelo Caos, mas não restaura a ordem, não constrói nem atira.
ability-nose = Bom Faro
    .rule = Rola dois dados para coletar.
ability-decoy = Isca
    .rule = Zeds prestes a avançar sobre { them }, fora do Centro, ficam parados com { $decoyRoll }+.
