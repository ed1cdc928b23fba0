empty-gun = { $gun } sem balas
    .title = Sem balas: { $gun }
or-more =
    { $roll ->
        [6] 6
       *[other] { $roll }+
    }
card-melee = Mata com { or-more }.
card-kicks-back = Um Ops custa uma vida sua.
card-gun = Alcance { $range }. Mata com { or-more }.
card-spread = Rola também contra todos ao lado do alvo.
card-loads = Descarrega após { $loads } Ops.
card-club = Como porrete, { or-more }.
card-no-club = Não serve de porrete.
card-reload = Recarrega sua arma.
card-heal =
    Devolve { $lives ->
        [1] { $lives } vida
       *[other] { $lives } vidas
    } a você ou a alguém ao lado.
card-hurry =
    Dá mais { $actions ->
        [1] { $actions } ação
       *[other] { $actions } ações
    } neste turno.
card-keys = Quem as tiver pode ligar o carro.
card-ambush = Um zumbi salta do esconderijo. Quem o matar compra um achado.
card-frenzy = Cada zumbi tem { $actions } ações no próximo turno deles.
    .now = Cada zumbi tem { $actions } ações neste turno.
card-raise = No próximo turno, os zumbis podem erguer mais um em um cômodo vazio.
    .now = Os zumbis podem erguer mais um em um cômodo vazio agora, ou perdem a carta.
card-smash = No próximo turno, os zumbis podem derrubar uma barricada.
    .now = Os zumbis podem derrubar uma barricada agora, ou perdem a carta.
card-barricade = A próxima barricada é grátis e pode ir em qualquer porta ou janela.
card-draw =
    Compre mais { $finds ->
        [1] { $finds } achado
       *[other] { $finds } achados
    }.
card-line = - **{ $title }:** { $text }
two-sentences = { $first } { $second }
