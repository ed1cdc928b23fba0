## What the rules name. A pack names all the rest.

place-car = car
obstacle-bush = bush
keys = Keys

## A word of a move

typed = `{ $text }`

## Computer players

computer-1 = Mr Mould
computer-2 = Granny Gore
computer-3 = Postie Wick
computer-4 = Vicar Crypt
computer-5 = Nurse Pallor
computer-6 = Old Marrow
