not-started = A partida começa quando todos escolherem um personagem com `pick`.
out-of-city = Você não está mais na cidade.
zombie-cannot = Um zumbi só pode andar, atacar e comer.
unfinished-tie = Antes é preciso decidir um empate, com `choose`.
unfinished-pack = Sua mochila está cheia demais. Antes, largue (`drop`) algo seu ou o achado.
unfinished-trade = Há uma troca aberta. Conclua ou desista antes, com `trade`.
unfinished-show = Antes é preciso mostrar as cartas de Infecção, com `show`.
no-stamina = Isso custa { $cost } de fôlego, e você tem { $stamina }. Ele volta no próximo turno: use `end`.
no-more-words = Digite apenas `{ $verb }`.
typed = `{ $word }`
pick-over = Os personagens foram escolhidos no início e não mudam.
choose-no-tie = Não há empate a decidir. Quando houver, eu pergunto.
pick-not-free = Escolha um que esteja livre: { $free }.
choose-not-an-option = Escolha entre: { $options }.
walk-no-cell = Diga uma casa de A1 a { $last }, como em `mover h12`.
push-nobody = Só dá para empurrar outra pessoa viva. Diga o personagem e uma casa, como em `push { $character } h12`.
walk-already-there = Você já está em { $cell }.
walk-no-exit = Ninguém viu saída em { $cell }. Escolha uma casa próxima.
walk-river = { $cell } fica no rio. Escolha outra casa.
walk-blocked = { $cell } está bloqueada. Escolha outra casa.
walk-not-for-zombies = Um zumbi não entra em veículo nem em ficha de Exploração oculta. Escolha outra casa.
walk-shut = { $cell } fica { FORM($building, "at") }, onde ninguém entrou ainda. Alguém vivo precisa abrir uma porta, com `open`.
walk-taken = { $cell } está ocupada. Escolha uma casa ao lado.
walk-no-way = Não há caminho até { $cell }: zumbis, barricadas, escombros ou assentos ocupados impedem.
walk-no-way-for-zombie = Não há caminho até { $cell }: vivos, zumbis, barricadas, escombros ou fichas ocultas impedem.
walk-too-far =
    { $cell } fica a { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }, e você tem { $stamina } de fôlego. Escolha uma casa mais perto.
push-nowhere = Empurre { $who } para uma casa livre ao norte, sul, leste ou oeste de { $cell }.
push-too-far = Você precisa chegar à casa de { $who } com 1 de fôlego de sobra.
door-none-near = Você não está ao lado de uma porta. Chegue a uma antes.
open-already = Essa porta já está aberta.
barricade-none = Não há barricada na sua mochila. Saqueie caixas para achar uma.
clear-nothing = Essa porta não tem barricada.
door-unnamed = Indique a casa em frente à porta: { $cells }.
check-done = Já conferiram as portas { FORM($building, "of") }. Isso só se faz uma vez.
open-barricaded =
    Essa porta tem { $barricades ->
        [1] { $barricades } barricada
       *[other] { $barricades } barricadas
    }. Use `clear` ou `attack` antes.
barricade-full = Uma porta aguenta no máximo { $most } barricadas.
launch-needs-pilot = Só { $pilot } pilota o helicóptero. Espere a bordo.
launch-not-aboard = Entre antes no helicóptero ou no barco. Para cruzar a ponte, encerre o turno nela.
launch-needs-person = Ninguém parte sem { $special } a bordo.
launch-needs-thing = Você precisa estar com { $special }.
target-barricade = a barricada { FORM($building, "of") }
attack-no-prey = Diga o personagem de alguém vivo, ou uma porta barricada pela casa em frente, como em `porta h12`.
attack-no-target = Diga um zumbi, como `z3`, um personagem, como `{ $character }`, ou uma porta barricada pela casa em frente, como em `porta h12`.
attack-out-of-sight = Você não enxerga { $target }: há parede, porta fechada ou escombros no meio. Mova-se antes.
attack-out-of-range =
    Em { $cell }, { $target } está fora de alcance: com { $weapon }, o seu é { $range }. { $behindDoorstep ->
        [true] Uma barricada fica 1 além da soleira. Chegue mais perto.
       *[false] Chegue mais perto.
    }
attack-no-ammo = Falta munição para { $held }. { attack-out-of-range }
show-not-held = Diga uma carta que você tem: `show clean` ou `show infected`.
show-not-asked = As cartas de Infecção só são mostradas nas rodadas marcadas. Eu aviso.
turn-not-in-mission = Nesta missão ninguém vira zumbi. Continue correndo.
turn-no-victim = Digite apenas `turn`, ou diga o personagem de alguém vivo ao lado para morder.
turn-not-infected = Só quem tem uma carta infectada pode virar zumbi.
haunt-not-fallen = Só quem morreu ou fugiu guia a horda, e só no ritmo de chat.
haunt-nobody = Diga o personagem de alguém vivo, e acrescente `poupar` para proteger. Seu último desejo vale até você mudar.
feed-no-body = Para comer (`feed`), você precisa ter ferimentos e estar na casa de um morto.
feed-not-zombie = Só um zumbi pode comer. Use um curativo com `heal`.
heal-no-medkit = Você não tem curativo. Saqueie caixas para achar um.
heal-unhurt = Sua saúde está cheia.
heal-no-patient = Diga o personagem de alguém ferido ao lado, ou digite apenas `heal` para se curar.
heal-not-doctor = Seu personagem não trata os outros. Digite apenas `heal`, ou dê o curativo com `give`.
loot-outdoors = As caixas ficam dentro dos prédios. Abra uma porta e entre antes.
gear-not-living = Só quem está com vida na cidade usa itens.
equip-already = Você já está usando isso.
loot-no-box = Não resta caixa fechada { FORM($building, "at") }.
loot-infested = Há um zumbi { FORM($building, "at") }. Limpe o prédio antes de saquear.
equip-no-room = Não cabe na mochila o que você tem na mão ({ $held }). Largue algo antes.
equip-not-carried = Diga uma arma da sua mochila, ou `punhos`. Você tem: { $gear }.
drop-not-carried = Diga algo que você leva. Você tem: { $gear }.
search-no-body = Fique na casa de um morto e diga o personagem e um item, como em `search { $character } { $weapon }`.
search-no-room = Isso não cabe na sua mochila. Largue algo antes.
trade-wait = A proposta está com a outra pessoa. Espere, ou use `trade cancel`.
trade-unworkable = Esses termos não funcionam: um item se foi, ou falta espaço. Mude-os ou largue algo.
trade-answer = Responda com `trade accept`, `trade decline` ou `trade counter`.
trade-draft = Inclua itens com `trade give ITEM` ou `trade ask ITEM`, e depois use `trade send` ou `trade cancel`.
search-not-there = O corpo tem { $wares }.
give-no-neighbour = Diga o personagem de alguém vivo ao seu lado, sem parede nem barricada no meio.
give-not-carried = Diga algo que você leva, como em `give { $character } { $ammo }`.
give-needs-consent = { $who } precisa concordar. Faça uma proposta com `trade { $character }`.
give-no-room = { $who } não tem espaço para isso. Faça uma proposta com `trade { $character }`.
trade-no-neighbour = { give-no-neighbour } Um de vocês precisa ter o que trocar.
head-no-way = Diga um objetivo de que você possa se aproximar, como em `head pier`, ou use `move`.
dash-no-walk = Diga uma casa ou objetivo que gaste todo o seu fôlego, como em `dash to h12`, ou use `move` e depois `end`.
barter-no-terms = Diga o personagem de alguém ao lado, o que dá e o que quer, como em `barter { $character } { $weapon } { $ammo }`. As duas mochilas precisam de espaço.
mend-needless = Isso é para quem tem ferimentos, um curativo e a mochila cheia. Use `heal`.
