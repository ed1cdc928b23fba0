trouble-shard = O shard { $shard } perdeu a conexão com o Discord. Os prazos esperam. O bot segue tentando, e encerra se não conseguir em cinco minutos.
trouble-banned = O Discord barrou os pedidos do bot por { $wait }. Mensagens e prazos esperam, e depois o jogo segue sozinho. Se acontecer de novo, pode haver outro programa neste endereço.
trouble-requests = O Discord não responde aos pedidos do bot. Mensagens e prazos esperam. Confira a rede e discordstatus.com.
trouble-messages = O Discord não aceita as mensagens do bot. Elas ficam guardadas para nova tentativa, e os prazos esperam. Confira a rede e discordstatus.com.
