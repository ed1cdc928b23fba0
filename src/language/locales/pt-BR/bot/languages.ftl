option-language = Idioma
    .summary = Das mensagens da partida. Cada pessoa vê o painel no seu
command-settings-language = O idioma dos seus painéis e DMs, ou auto para o do seu app do Discord
language-auto = O do meu app do Discord
settings-language = **Idioma:** { $language }
language-choice = { $name } (`{ $id }`)
unknown-language = Não falo “{ $typed }”. Escolha { $languages }.
