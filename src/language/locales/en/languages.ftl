option-language = Language
    .summary = Of this game's posts. Each player's panel is in their own
command-settings-language = The language of your panels and DMs, or auto for your Discord app's
language-auto = As my Discord app
settings-language = **Language:** { $language }
language-choice = { $name } (`{ $id }`)
unknown-language = I do not speak "{ $typed }". Choose { $languages }.
