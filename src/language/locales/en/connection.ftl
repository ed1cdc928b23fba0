# For the operator: what is wrong between the bot and Discord.

trouble-shard = Shard { $shard } has lost its connection to Discord. Deadlines wait. The bot keeps trying, and exits if that fails for five minutes.
trouble-banned = Discord has barred the bot's requests for { $wait }. Posts and deadlines wait, and play goes on by itself afterwards. If it happens again, another program may share this address.
trouble-requests = Discord is not answering the bot's requests. Posts and deadlines wait. Check the network and discordstatus.com.
trouble-messages = Discord is not taking the bot's messages. They are kept and tried again, and deadlines wait. Check the network and discordstatus.com.
