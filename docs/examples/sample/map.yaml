Nation: {Red: {}, Blue: {}}
Town:
  Roma:  {owner: Red, wealth: 3, road: [Ostia]}
  Ostia: {road: {Capua: {miles: 9}}}
  Capua: {owner: Blue}
