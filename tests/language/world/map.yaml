Nation:
  Red: {}
  Blue: {}
  Green: {}
Town:
  Roma: {size: 3, owner: Red, road: {Ostia: {miles: 1}, Capua: {miles: 9}}}
  Ostia: {owner: Red, road: {Capua: {miles: 2}}}
  Capua: {size: 2, owner: Blue, road: {Pisa: {miles: 4}}}
  Pisa: {size: 2}
  Malta: {}
Army:
  Legion: {owner: Red, at: Roma, strength: 4}
  Horde: {owner: Blue, at: Capua, strength: 2}
