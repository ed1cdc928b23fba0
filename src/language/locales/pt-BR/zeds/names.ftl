the =
    { FORM($name, "gender") ->
        [feminine] a
        [masculine] o
       *[plural] os
    } { $name }
    .opening =
        { FORM($name, "gender") ->
            [feminine] A
            [masculine] O
           *[plural] Os
        } { $name }
raiders = Saqueadores
hero-with = um Herói com { $ability }
counter-condition =
    { $mutated ->
        [true] { $strength } (♥{ $hits }, { $traits })
       *[false] { $strength } (♥{ $hits })
    }
folk-vips = os Sobreviventes VIP
    .opening = Os Sobreviventes VIP
folk-refugees = os Refugiados de { $village }
    .opening = Os Refugiados de { $village }
trait-fast = Velozes
    .rule = um passo extra em cada fase dos Zeds que move a estrada deles
trait-smart = Espertos
    .rule = -1 de vantagem para você no corpo a corpo
trait-armoured = Blindados
    .rule = -1 de força quando você atira na casa deles
trait-stench = Tóxicos
    .rule = em cada fase dos Zeds que move a estrada deles, atacam em seguida a casa à frente (nunca o Centro) como um tiro de força { $stenchStrength }, e 2 danos forçam o recuo
place-centre = o Centro
    .opening = O Centro
    .name = Centro da Cidade
    .label = Centro
place-hospital = o Hospital
    .opening = O Hospital
    .name = Hospital
    .label = Hospital
place-lab = o Laboratório
    .opening = O Laboratório
    .name = Laboratório
    .label = Lab
place = { $name } ({ $code })
    .label = { $code } { $name }
ground-town = a cidade
    .space = a Cidade
    .centre = o Centro
ground-village = uma vila
ground-farm = uma fazenda
ground-mine = uma mina
due = { $from } a { $to }
    .exact = { $from }
spelt =
    { $count ->
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
       *[other] { $count }
    }
    .opening =
        { $count ->
            [2] Duas
            [3] Três
            [4] Quatro
           *[other] { $count }
        }
supplies =
    { $count ->
        [1] { $count } Provisão
       *[other] { $count } Provisões
    }
ammo =
    { $count ->
        [1] { $count } Munição
       *[other] { $count } Munições
    }
find =
    { $any ->
        [true] { $stores }
       *[false] nada
    }
