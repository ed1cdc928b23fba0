prompt-over = A partida acabou.
prompt-nobody-conscious = Nenhum humano seu está de pé.
prompt-zombies-moving = Os zumbis estão se movendo.
prompt-done = Você já fez tudo o que podia nesta rodada.
prompt-any-human = Escolha uma jogada para qualquer humano seu.
prompt-actions =
    { $who } tem { $actions ->
        [1] { $actions } ação
       *[other] { $actions } ações
    } ⚡.
prompt-reach =
    Até { $attacks ->
        [1] { $attacks } ataque ⚠ chega
       *[other] { $attacks } ataques ⚠ chegam
    } aqui.
prompt-places =
    { $places ->
        [1] Falta { $places } local
       *[other] Faltam { $places } locais
    }.
prompt-shared =
    { $other } { $nearer ->
        [true] chega antes
       *[false] chega junto
    } { FORM($place, "to") }.
prompt-two-weapons = { $who } só pode ter uma arma. Qual sai?
prompt-walk = Para onde { $who } vai?
prompt-act = O que { $who } faz?
prompt-who = Quem vai agora?
danger-knockout =
    { $who } pode desmaiar: { $attacks ->
        [1] { $attacks } ataque
       *[other] { $attacks } ataques
    } ao alcance.
danger-death =
    { $who } pode morrer: { $attacks ->
        [1] { $attacks } ataque
       *[other] { $attacks } ataques
    } ao alcance.
danger-time =
    { $rounds ->
        [1] Última rodada: fuja agora, ou os zumbis vencem.
       *[other] Os zumbis vencem em { $rounds } rodadas.
    }
prompt-horde =
    Dê ordens, ou avance.
    { $who }: { $odds }.
    .quiet = Ninguém ao alcance ainda. Dê ordens, ou avance.
    .idle = Suas ordens não rendem ataque. Mude-as, ou avance.
prompt-cards =
    { $cards ->
        [smash] Uma carta deixa derrubar uma barricada, mas só antes de avançar.
        [raise] Use o { $card } agora, ou perca a carta ao avançar.
       *[both] Use as duas cartas agora, ou perca-as ao avançar.
    }
prompt-picked = Para onde { $zombie } vai?
prompt-group = Quantos vão, e para onde?
prompt-smash = Qual barricada cai?
prompt-raise = Onde o { $card } se ergue?
prompt-humans-moving = Os humanos estão se movendo.
danger-car = Os humanos podem fugir: { $chance } por tentativa. Envie zumbis ao carro.
danger-sealed =
    { $open ->
        [0] A casa está fechada: os humanos vencem se a limparem.
       *[other]
            Mais { $open ->
                [1] { $open } barricada pode
               *[other] { $open } barricadas podem
            } selar a casa.
    }
preview = Se os zumbis avançarem agora:
preview-no-attacks = Se os zumbis avançarem agora, nenhum ataca.
preview-attacks =
    - { $who }, { $attacks ->
        [1] { $attacks } ataque
       *[other] { $attacks } ataques
    } de { $zombies }: { $odds }.
preview-brief = { $who }: { $odds }.
preview-passed = - { $who }, se os ataques sobrarem de um vizinho morto: { $odds }.
odds-dead = { $chance } de morrer
odds-down = { $chance } de desmaiar
odds-wounded = { $chance } de ferimento
