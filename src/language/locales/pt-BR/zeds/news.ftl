news-stocked = Os mortos marcham para { $town }.
news-moved = { $player } move { $moves }.
    .one = { $unit } → { $space }
news-fired =
    { $player } { $shots ->
        [1] atira
       *[other] dá { $shots } tiros
    } em { $space }: **{ hit-count }**.
news-foraged = { $player } coleta: **{ $find }**.
    .undecided = { $player } coleta, e tem dois achados a escolher.
news-researched =
    { $player } pesquisa{ $successes ->
        [0] , sem sorte
        [1] : **um sucesso**
       *[other] : **{ $successes } sucessos**
    }.
news-healed =
    { $player } { $successes ->
        [0] tenta curar, sem sorte
        [1] cura: **um sucesso**
       *[other] cura: **{ $successes } sucessos**
    }.
news-built = { $player } barrica { $space }.
news-led = { $player } guia Refugiados → { $space }.
news-frenzy = O turno { $turn } é **{ $title }** Não dá Ações.
news-outbreak = ☣️ **Surto!** A Infecção transborda.
news-fate = Destino: **{ $title }**. { $rule }
    .kept = Nova carta: **{ $title }**. { $rule }
news-use-lost-fight = Ela rola de novo uma luta perdida.
news-use-outbreak = Ela impede um Surto.
news-use-breach = Ela barra os Zeds no Centro, uma vez.
news-use-fatal-hit = Ela salva um Herói da morte.
news-rescued = A carta **{ $title }** é jogada.
    .breach = **{ $title }** segura os Zeds em { $space }.
news-advanced = Os Zeds avançam para { $spaces }.
news-decoy = { $hero } distrai os Zeds.
news-won =
    ⚔️ { $unit } { $hero ->
        [true] **vence**
       *[false] **vencem**
    } em { $space }: { hit-count } no inimigo.
news-beaten =
    ⚔️ { $unit } { $hero ->
        [true] **perde**
       *[false] **perdem**
    } em { $space }.
news-brawl = ⚔️ Saqueadores e Zeds lutam em { $space }.
news-stench = O Fedor atinge { $unit }: { hit-count }.
news-mutated = Os Zeds em { $space } ficam **{ $trait }**.
news-placed = { $foe } surgem em { $space }.
news-arrived = Refugiados chegam ao Centro.
news-fled = Aldeões fogem para { $space }.
news-super-weapon = **A Superarma está pronta.**
news-antidote = **Eureca! Você tem o Antídoto.**
