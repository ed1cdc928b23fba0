heading = Ход { $turn }: { $title }
    .before = Накануне
panel-goal = Не пускайте зедов в Центр до прихода Нацгвардии (ход { $due }).
panel-won = Город выстоял.
panel-lost = Город пал.
panel-stocks =
    Припасы { $supplies } · Патроны { $ammo } · Заражение { $infection } · Наука { $research }{ $prize ->
        [antidote] { " " }(антидот)
        [weapon] { " " }(супероружие)
       *[none] { "" }
    }
panel-in-force = В этот ход: { $rules }.
panel-component-lying = Последний компонент: { $place }.
panel-component-carried = Последний компонент несёт отряд «{ $unit }»: доставьте его в Центр.
panel-component-delivered = Последний компонент дома: ещё один успех даст антидот.
panel-outbreak-risk = ☣️ Вспышка в следующий ход: около { $tenths } из 10
panel-actions =
    { $actions ->
        [0] **Действий не осталось.**
       *[other] **Ещё { $actions ->
                [one] { $actions } действие
                [few] { $actions } действия
               *[other] { $actions } действий
            }.**
    }
    .none = **Эта карта не даёт действий.**
panel-free = Даровое действие: { $units }.
    .prompt = Даром идут, стреляют или ищут: { $units }.
    .also = { $first }, плюс { $next }
    .some = { $units }
    .crowd = ополчение там, где рядом { $leader }
    .initiative = { $units } (инициатива)
    .leadership = { $units } (пока рядом { $leader })
front-clear = { $road }: зедов нет
front-zeds =
    { $mutated ->
        [true] Зеды ({ $traits })
       *[false] Зеды
    }
front-guarded =
    { $zeds } на { $space }: { $guard } на { $post }, устоять { $win }{ $mortal ->
        [true] , гибель { $die }
       *[false] { "" }
    }
front-open =
    { $zeds } на { $space }: { $close ->
        [true] **на пути никого**
       *[false] на пути никого
    }
front-last-step = { $zeds } на { $space }: **в шаге от Центра**
front-last-card = «{ $card }» один раз отменит шаг в Центр на одной дороге.
danger-likely = **Зеды с { $spaces } могут прорваться**{ $ordering ->
        [true] , если закончить ход
       *[false] { " " }до ваших действий
    }: риск около { $chance }.
    .rising = На дороге «{ $road }» могут встать зеды и прорваться до ваших действий.
danger-slight = Небольшой риск прорыва с { $spaces }.
    .rising = Небольшой риск: новые зеды, { $road }.
danger-last-move = Это последнее действие. Если не повезёт, зеды потом прорвутся и победят.
