hit-count =
    { $hits ->
        [0] ран нет
       *[other]
            { $hits ->
                [one] { $hits } рана
                [few] { $hits } раны
               *[other] { $hits } ран
            }
    }
story-chose =
    { $question ->
        [hero] { $player } выбирает героя: **{ $answer }**.
        [outbreak] { $player } разбирается со вспышкой: { $answer }.
        [shortage] { $player } решает, кто голодает: { $answer }.
        [flee] { $player } решает, какие беженцы идут: { $answer }.
        [welcome] { $player } принимает беженцев: { $answer }.
        [replenish] { $player } решает, кого пополнить: { $answer }.
        [discharge] { $player } решает, кого выписать: { $answer }.
        [patch] { $player } решает, кого подлечить: { $answer }.
        [advance] { $player } решает, какие зеды идут первыми: { $answer }.
        [clashes] { $player } выбирает первый бой: { $answer }.
        [hits] { $player } делит раны: { $answer }.
        [wound] { $player } решает судьбу героя: { $answer }.
        [repel] { $player } решает, какие зеды встанут раньше: { $answer }.
        [where] { $player } называет дорогу для судьбы: { $answer }.
        [find] { $player } выбирает находку: { $answer }.
       *[effect] { $player } решает: { $answer }.
    }
story-moved = { $player } командует: { $unit } → { $place }.
story-charged = { $player } командует: { $unit } — в атаку на { $space }.
story-led = { $player } торопит: { $folk } → { $place }.
story-fired = { $player } командует: { $unit } — огонь по { $space }, { $odds }. { $dice }: **{ hit-count }**.
story-built =
    { $player } командует: { $unit } — строить баррикаду за { $cost ->
        [one] { $cost } припас
        [few] { $cost } припаса
       *[other] { $cost } припасов
    }. Место: { $place }.
story-restoring = { $player } командует: { $unit } — навести порядок. Место: { $place }.
story-retrieved = { $player } командует: { $unit } — забрать **последний компонент**.
story-aided = { $player } командует: { $medic } за 1 припас снимает рану с отряда «{ $unit }».
story-foraged =
    { $player } командует: { $unit } — на поиск. { $place }, { $dice }{ $empty ->
        [true] : ничего.
       *[false] .
    }
story-researched =
    { $player } командует: { $unit } ставит опыт{ $cost ->
        [0] { "" }
       *[other]
            { " " }за { $cost ->
                [one] { $cost } припас
                [few] { $cost } припаса
               *[other] { $cost } припасов
            }
    }, нужно { $need }+. { $dice }: { successes }.
story-healed =
    { $player } командует: { $unit } лечит{ $cost ->
        [0] { "" }
       *[other]
            { " " }за { $cost ->
                [one] { $cost } припас
                [few] { $cost } припаса
               *[other] { $cost } припасов
            }
    }, нужно { $need }+. { $dice }: { successes }.
successes =
    { $successes ->
        [0] неудача
        [1] **успех**
       *[other] **двойной успех**
    }
story-played = { $player } играет карту **{ $title }**.
story-speech = { $player } командует, и { $hero } выходит на ступени ратуши: действия +{ $actions }.
story-trial = { $player } разрешает живой опыт. Заражение +{ $infection }.
story-equipped = { $player } вооружает беженцев из лагеря.
story-ended = { $player } заканчивает ход.
story-stocked =
    Мертвецы идут на { $town }. В городе { $supplies } ({ $suppliesDice }), патронов — { $ammo } ({ $ammoDice }){ $saved ->
        [true] , считая отложенные по { $extra }
       *[false] { "" }
    }.
story-heroes = В отряде также { $heroes }.
story-turn = **Ход { $turn }: { $title }** · *{ $story }* { $effects }{ $idle ->
        [true] { " " }**Эта карта не даёт действий.**
       *[false] { "" }
    }
story-changed = Перемена: { $change }, итого { $now }.
story-unchanged =
    { $stock ->
        [supplies] Припасы
        [ammo] Патроны
        [infection] Заражение
        [research] Наука
       *[actions] Действия
    }: по-прежнему { $now }.
story-ate = Город съедает припас, остаётся { $left }.
story-found = Найдено: **{ $find }**.
story-rolled = Бросок по карте: { $dice }.
story-outbreak = ☣️ **Вспышка!** Заражение { $infection }, а в этот ход новые зеды встают уже при { $from }. Оно падает на { $relief }.
story-fated = Судьба выбирает дорогу «{ $road }».
story-fate =
    { $kept ->
        [true] Вы берёте карту судьбы
       *[false] Судьба
    }: **{ $title }** · *{ $story }* { $rule }
story-rescued = Сыграна карта **{ $title }**. *{ $story }*
    .breach = На этот раз зеды с { $space } в Центр не войдут.
story-skipped = Пропущено, так как ничего не меняет: { $effect }.
    .road = Пропущено, так как на дороге «{ $road }» ничего не меняет: { $effect }.
    .riot = { $place }: там уже хаос.
story-advanced =
    { $raiders ->
        [true] Налётчики
       *[false] Зеды
    } идут: { $strides }.
    .doubled = Эта карта двигает часть зедов **дважды**: { $strides }.
    .fast = **Быстрые** зеды делают лишний шаг: { $strides }.
    .frenzy = В **бешенстве** победившие зеды рвутся дальше: { $strides }.
story-repelled =
    { $raiders ->
        [true] Налётчики
       *[false] Зеды
    } отходят: { $strides }.
story-decoy =
    { $hero } отвлекает зедов. { $dice }: { $held ->
        [true] они топчутся на месте
       *[false] они идут дальше
    }.
story-attack =
    ⚔️ { $place }: { $unit } ({ $ours }) против { $raiders ->
        [true] налётчиков
       *[false] зедов
    } ({ $theirs }).
story-defence =
    ⚔️ { $place }: { $raiders ->
        [true] налётчики
       *[false] зеды
    } ({ $theirs }) атакуют отряд «{ $unit }» ({ $ours }).
story-odds = Шансы: { $odds }.
story-roll =
    { $dice }: { $raiders ->
        [true]
            налётчики { $won ->
                [true] **побеждают**
               *[false] **проигрывают**
            }, у врага { hit-count }, у них — { hits-taken }.
       *[false]
            вы { $won ->
                [true] **побеждаете**
               *[false] **проигрываете**
            }, у врага { hit-count }, у вас — { hits-taken }.
    }
hits-taken =
    { $taken ->
        [0] ни одной
       *[other] { $taken }
    }
story-result = Раны атакующего / защитника: { $attacker } / { $defender }.
story-bitten = Заражение +1.
story-rerolled = Ещё раз. { $roll }
story-tough =
    { $hero } крепок: { $dice }, не в счёт { $hits ->
        [0] ни одна рана
       *[other] { hit-count }
    }.
story-stench = Зловоние накрывает отряд «{ $unit }» на { $space }. { $dice }: { hit-count }.
story-struck = { $place }: у зедов { hit-count }.
story-mutated = { $foe } на { $space } мутируют. **{ $trait }**: { $rule }.
story-looted = Налётчики грабят город. Унесено: { $find }.
foe-placed = { $place }: появляются { $foe } ({ $strength }).
foe-destroyed = { $foe } **уничтожены**.
foe-mended = { $place }: { $foe } снова целы.
unit-joined = **{ $unit }** вступает в оборону.
unit-released =
    { $unit } больше не { $hero ->
        [true] держится за деревню и может
       *[false] держатся за деревню и могут
    } идти.
unit-reduced =
    { $unit } { $hero ->
        [true] слабеет
       *[false] слабеют
    }: сила { $strength }.
unit-hospitalised =
    { $unit } { $hero ->
        [true] попадает
       *[false] попадают
    } в больницу.
unit-killed = 💀 { $place }: **{ $unit } погибает**.
unit-retreated =
    { $unit } { $hero ->
        [true] отходит
       *[false] отходят
    } → { $place }.
unit-hurt =
    { $place }: { $unit } { $hero ->
        [true] получает
       *[false] получают
    } рану.
unit-hungry =
    Есть нечего. { $unit } { $hero ->
        [true] получает
       *[false] получают
    } рану.
unit-patched =
    { $unit } { $hero ->
        [true] залечивает
       *[false] залечивают
    } рану.
unit-replenished = { $unit } снова в полной силе.
unit-discharged =
    { $unit } { $hero ->
        [true] возвращается
       *[false] возвращаются
    } из больницы в Центр.
unit-restored =
    { $place }: { $unit } { $hero ->
        [true] наводит
       *[false] наводят
    } порядок. Заражение +1.
unit-delivered =
    { $unit } { $hero ->
        [true] приносит
       *[false] приносят
    } **последний компонент** в город.
folk-appeared = { $place }: { $folk } бегут к городу.
folk-fled = { $folk } бегут → { $place }.
folk-moved = { $folk } идут → { $place }.
folk-stumbled = Им приходится пробираться через хаос. Заражение +1.
folk-arrived = { $folk } добираются до Центра. Заражение +1.
folk-sheltered = Они устраиваются в лагере.
folk-eaten = 💀 { $folk } пойманы: { $place }. Заражение +2.
folk-lost = 💀 { $folk } погибли: { $place }.
space-chaos = 🔥 { $place }: начинается хаос.
space-calmed = { $place }: порядок восстановлен.
space-fortified = { $place }: построена баррикада.
space-unbarricaded = { $place }: баррикада пала.
space-component = { $place }: здесь **последний компонент**. Он нужен для антидота.
notice-super-weapon = **Супероружие готово:** +1 к силе выстрела и +1 к перевесу в атаке. Выстрел с 2 ранами теперь отбрасывает зедов.
notice-super-weapon-lost = Супероружие потеряно.
notice-antidote = **Эврика! У вас есть антидот.** Бои больше не разносят заразу.
notice-antidote-lost = Антидот потерян.
notice-component-lost = Вместе с наукой потерян и **последний компонент**.
notice-cup-empty = Все отряды зедов уже на поле, новых не будет.
notice-won = **Нацгвардия входит в { $town }.**
notice-lost = **Зеды в Центре города.**
