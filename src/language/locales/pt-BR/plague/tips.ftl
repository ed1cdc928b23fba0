tip-turn = Reviste os { $places } locais 🔍 e ligue o carro.
tip-signs = ⚡ são ações gastas; ⚠, ataques possíveis.
tip-reach = Um zumbi alcança as casas vermelhas.
tip-unarmed = De mãos nuas, só um 6 duplo mata.
tip-stride =
    Uma ação: { $stride ->
        [1] { $stride } passo
       *[other] { $stride } passos
    }, busca ou ataque.
tip-numbers = Cada zumbi traz seu número Z.
tip-haunt = Em Mais, envie dois zumbis por rodada.
tip-car = Só vence quem estiver no carro.
tip-orders = Uma ordem vale até você mudá-la.
tip-chat = A horda pode seguir sem você: veja /rules.
tip-ambush = Zumbis no carro bloqueiam as portas.
tip-unconscious = Com 0 vidas, um { $roll }+ mata. Cure logo!
    .outright = Com 0 vidas, todo ataque mata. Cure logo!
tip-finish = Com 0 vidas, um { $roll }+ faz mais um zumbi.
    .outright = Com 0 vidas, um ataque faz mais um zumbi.
tip-oops =
    Um 1 esvazia a arma ou { $endsTurn ->
        [true] encerra o turno
       *[false] perde o golpe
    }.
tip-barricade = São { $crowd } zumbis para quebrar a barricada.
tip-keys = Quem dirige precisa ter as Chaves.
