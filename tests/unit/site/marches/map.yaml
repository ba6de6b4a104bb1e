Lord: [Red, Blue, Green]
Town:
  Alton: {owner: Red, position: [0, 0], road: [Bury]}
  Bury: {owner: Blue, position: [100, 0], road: [Corfe]}
  Corfe: {owner: Green, position: [100, 100]}
