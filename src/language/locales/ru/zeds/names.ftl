the = { $name }
    .opening = { $name }
raiders = Налётчики
hero-with = герой с умением «{ $ability }»
counter-condition =
    { $mutated ->
        [true] { $strength } (♥{ $hits }, { $traits })
       *[false] { $strength } (♥{ $hits })
    }
folk-vips = важные лица
    .opening = Важные лица
folk-refugees = беженцы из { FORM($village, "gen") }
    .opening = Беженцы из { FORM($village, "gen") }
trait-fast = Быстрые
    .rule = лишний шаг в каждую фазу зедов, когда идёт их дорога
trait-smart = Умные
    .rule = −1 к вашему перевесу в рукопашной
trait-armoured = В броне
    .rule = −1 к силе выстрела по их клетке
trait-stench = Ядовитые
    .rule = в каждую фазу зедов, когда идёт их дорога, они затем бьют по следующей клетке (кроме Центра) как выстрел силы { $stenchStrength }, и 2 раны заставляют отступить
place-centre = Центр города
    .opening = Центр города
    .name = Центр города
    .label = Центр
place-hospital = Больница
    .opening = Больница
    .name = Больница
    .label = Больница
place-lab = Лаборатория
    .opening = Лаборатория
    .name = Лаборатория
    .label = Лаба
place = { $name } ({ $code })
    .label = { $code } { $name }
ground-town = город
    .space = городская клетка
    .centre = Центр
ground-village = деревня
ground-farm = ферма
ground-mine = шахта
due = { $from }–{ $to }
    .exact = { $from }
spelt =
    { $count ->
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
       *[other] { $count }
    }
    .opening =
        { $count ->
            [2] Две
            [3] Три
            [4] Четыре
           *[other] { $count }
        }
supplies =
    { $count ->
        [one] { $count } припас
        [few] { $count } припаса
       *[other] { $count } припасов
    }
ammo =
    { $count ->
        [one] { $count } патрон
        [few] { $count } патрона
       *[other] { $count } патронов
    }
find =
    { $any ->
        [true] { $stores }
       *[false] ничего
    }
