# Characters are dealt at random and have no powers. `look` picks one of six drawn portraits.
characters:
  postie: { name: Wilf the postie, zombieName: Last Post Wilf, look: peakedCap }
  nurse: { name: Imani the nurse, zombieName: Night Shift Imani, look: whiteCap }
  skipper: { name: Aldo the skipper, zombieName: Dead Calm Aldo, look: beard }
  student: { name: Juno the student, zombieName: Dropout Juno, look: headphones }
  baker: { name: Bashir the baker, zombieName: Risen Bashir, look: tallHat }
  librarian: { name: Edith the librarian, zombieName: Overdue Edith, look: spectacles }
