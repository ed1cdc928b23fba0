# Each character's name when alive, and as a zombie.

character-postie = Wilf the postie
    .zombie = Last Post Wilf
character-nurse = Imani the nurse
    .zombie = Night Shift Imani
character-skipper = Aldo the skipper
    .zombie = Dead Calm Aldo
character-student = Juno the student
    .zombie = Dropout Juno
character-baker = Bashir the baker
    .zombie = Risen Bashir
character-librarian = Edith the librarian
    .zombie = Overdue Edith

## Computer players, at most 12 characters each

computer-1 = Tiptoe
computer-2 = Magpie
computer-3 = Mothball
computer-4 = Creaky
computer-5 = Peekaboo
computer-6 = Dormouse
