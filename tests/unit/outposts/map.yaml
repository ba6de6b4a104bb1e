Clan:
  Red: {home: Roma}
  Blue: {home: Capua}
  Green: {home: Zurich}
Town:
  Roma: {owner: Red, wealth: 3, aliases: [The City]}
  Rodos: {wealth: 2}
  Capua: {owner: Blue, wealth: 3}
  Ostia: {owner: Red}
  Zurich: {name: Zürich, owner: Red}
  Twin: {name: Castor and Pollux}
Omen:
  Owl: {luck: 1}
  Comet: {luck: 2}
  Raven: {}
  Eagle: {}
  Wolf: {}
road:
  - {from: Roma, to: Ostia, miles: 2}
  - {from: Roma, to: Capua, miles: 9}
