hint-forced = Sua mão não tem outra jogada
hint-best =
    { $loot ->
        [0] Nenhum par é mais seguro, e nenhum dá saque
       *[other] Nenhum par é mais seguro nem dá mais saque
    }
hint-alone = Sem rivais, basta sobreviver para vencer
hint-safe = O maior saque traria { $chance } de risco de mordida
    .ahead = Você lidera por { $lead }★, então não se arrisque
hint-loot = Mais { $loot } de saque vale { $chance } a mais de risco
    .behind = Você está { $behind }★ atrás: mais { $loot } de saque por { $chance } a mais de risco
hint-quiet = Faz menos ruído, e o ataque pode ir para outro
hint-keeps = Você guarda { $cards } para depois
hint-horde = Você está atrás, e quem leva mordida ainda pode vencer com a horda
hint-draws = Pode desviar o ataque dos outros
hint-hunter = O ataque alcança mais um sobrevivente
hint-seek =
    { $found ->
        [0] Pode achar um abrigo que eles comprarem
        [1] Acha um abrigo que você já viu
       *[other] Acha { $found } abrigos que você já viu
    }
hint-bite =
    { $open ->
        [0] Morde quem outra carta achar
        [1] Um sobrevivente não mostrou abrigo
       *[other] { $open } sobreviventes não mostraram abrigo
    }
hint-eat = É sua única chance de sobreviver: { $chance }
hint-succumb = Não dá para alcançar seu último rival. Você só vence se o morderem, e como zumbi pode ajudar.
