cover-tagline = As bombas vêm aí, e um de vocês pode já ter sido mordido.
cover-players = 1-4 jogadores
cover-secret = Infecção oculta
picture-verdict-living = Fuga com vida
picture-verdict-infected = A infecção escapou
picture-verdict-zombies = A cidade é dos mortos
picture-verdict-nobody = Ninguém vence
picture-bombs = Bombas lançadas
picture-exit-gone = { $exit }: já era
picture-exit-down = { $exit }: caiu
picture-exit-empty = { $exit }: vazio
picture-exit-no-pilot = { $exit }: sem piloto
picture-exit-unseen = { $exit } ?
picture-exit-open = { $exit }: livre
picture-exit-seats = { $exit }: { $seats } vagas
picture-fled-by = Fugiu { FORM($exit, "by") }
picture-dead = Morreu
picture-risen = Morreu, e anda
picture-zombie = Zumbi
picture-wins = Vence
picture-fled = Fugiu
picture-secrets = Só para você
picture-secrets-counted =
    Só para você: { $clean ->
        [1] { $clean } limpa
       *[other] { $clean } limpas
    }, { $infected ->
        [1] { $infected } infectada
       *[other] { $infected } infectadas
    }
picture-health = Saúde
picture-stamina = Fôlego por turno
picture-zombie-skill = Caça os vivos e come os mortos
picture-pack = Mochila
picture-finds = Achado, mas não cabe
picture-empty = Sem munição: { $weapon }
picture-in-hand = Na mão: { $weapon }
picture-odds = { $odds } de acerto, alcance { $range }
picture-with = Com { $special }
picture-clean = Limpa
    .line = Só um arranhão. Desta vez você teve sorte.
picture-infected = Infectada
    .line = Está no seu sangue. Não conte a ninguém.
picture-you-clean = Você ainda é você
    .line = Os outros contam suas cartas, mas só você as lê.
picture-you-infected = Você tem a infecção
    .line = A mesma cara. A mesma voz. Por enquanto.
picture-seats = { $seats } vagas
picture-no-helicopter = Sem helicóptero
picture-look = O que você viu no heliponto.
picture-bombs-after = Bombas após a rodada { $round }
picture-bombs-due = Bombas iminentes
picture-goal-out = Fuja
picture-goal-fled = Fuga concluída
picture-goal-fallen = Fim da linha
picture-goal-hunt = Cace
picture-goal-bring = Leve { $special }
picture-goal-fetch = Ache { $special }
picture-way =
    { $steps ->
        [0] { $place }: aqui
       *[other]
            { $place } { $steps ->
                [1] { $steps } passo
               *[other] { $steps } passos
            }
    }
picture-cards-key = Cartas de Infecção, e as rodadas em que foram segredo
picture-cards-none = Sem cartas de Infecção
picture-card-life =
    { $card ->
        [infected] Infectada
       *[clean] Limpa
    }, rodadas { $dealt } a { $revealed }
picture-card-brief =
    { $card ->
        [infected] Infectada
       *[clean] Limpa
    } { $dealt }–{ $revealed }
picture-left-behind = Ficou
