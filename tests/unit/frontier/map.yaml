Troop:
  Spears: {worth: 1}
  Riders: {worth: 3, mounted: true}
Clan:
  Red: {seat: Aston, reserve: {Spears: 3, Riders: 1}}
  Blue: {seat: Bury, reserve: {Spears: 1, Riders: 2}}
  Green: {seat: Crewe, reserve: {Spears: 4}}
Town:
  Aston: {wealth: 2, holder: Red}
  Bury: {wealth: 2, holder: Blue}
  Crewe: {wealth: 2, holder: Green}
  Derby: {wealth: 4}
Spot:
  Ford: {}
  Moor: {}
  Pass: {}
Band:
  Foxes: {owner: Red, at: Aston, men: 3}
  Hawks: {owner: Blue, at: Bury, men: 3}
  Otters: {owner: Green, at: Crewe, men: 3}
Hoard:
  Barrow: {at: Moor}
path: [[Aston, Ford], [Ford, Bury], [Bury, Moor], [Moor, Crewe], [Crewe, Pass], [Pass, Aston], [Ford, Derby], [Moor, Derby], [Pass, Derby]]
tunnel: [[Aston, Derby], [Ford, Moor]]
