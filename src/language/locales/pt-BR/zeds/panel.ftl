heading = Turno { $turn }: { $title }
    .before = A véspera
panel-goal = Mantenha os Zeds fora do Centro até a Guarda Nacional chegar, no turno { $due }.
panel-won = A cidade resistiu.
panel-lost = A cidade caiu.
panel-stocks =
    Provisões { $supplies } · Munição { $ammo } · Infecção { $infection } · Pesquisa { $research }{ $prize ->
        [antidote] { " " }(Antídoto)
        [weapon] { " " }(Superarma)
       *[none] { "" }
    }
panel-in-force = Neste turno: { $rules }.
panel-component-lying = Onde está o Componente Final: { $place }.
panel-component-carried = O Componente Final está com { $unit }: leve-o ao Centro.
panel-component-delivered = O Componente Final chegou: mais um sucesso dá o Antídoto.
panel-outbreak-risk = ☣️ Surto no próximo turno: uns { $tenths } em 10
panel-actions =
    { $actions ->
        [0] **Sem Ações.**
        [1] **Resta 1 Ação.**
       *[other] **Restam { $actions } Ações.**
    }
    .none = **Esta carta não dá Ações.**
panel-free = Ação grátis: { $units }.
    .prompt = Andar, atirar ou coletar de graça: { $units }.
    .also = { $first }, mais { $next }
    .some = { $units }
    .crowd = Civis perto de { $leader }
    .initiative = { $units } (Iniciativa)
    .leadership = { $units } (perto de { $leader })
front-clear = { $road }: sem Zeds
front-zeds =
    { $mutated ->
        [true] Zeds { $traits }
       *[false] Zeds
    }
front-guarded =
    { $zeds } em { $space }: { $guard }, { $win } de segurar { $post }{ $mortal ->
        [true] , { $die } de morrer
       *[false] { "" }
    }
front-open =
    { $zeds } em { $space }: { $close ->
        [true] **ninguém no caminho**
       *[false] ninguém no caminho
    }
front-last-step = { $zeds } em { $space }: **a um passo do Centro**
front-last-card = { $card } barra um passo para o Centro, em uma estrada, uma vez.
danger-likely = **Os Zeds em { $spaces } podem invadir** { $ordering ->
        [true] se o turno acabar já
       *[false] antes de você agir
    }: uns { $chance } de derrota.
    .rising = Novos Zeds podem surgir na estrada { FORM($road, "of") } e invadir antes de você agir.
danger-slight = Pequeno risco de invasão por { $spaces }.
    .rising = Pequeno risco: novos Zeds, { $road }.
danger-last-move = É sua última Ação. Com azar, os Zeds podem invadir e vencer em seguida.
