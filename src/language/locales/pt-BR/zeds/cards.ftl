card-outbreak = Surto
card-component = O Componente Final
card-vips = Sobreviventes VIP
choice-nobody-else = Mais ninguém
