# Four powers of about 200 BC, with three cities each. Positions are x and y, with y down.
Nation:
  Rome: {capital: Roma, army_list: PolybianRomanList}
  Carthage: {capital: Carthago, army_list: LaterCarthaginianList}
  Macedon: {capital: Pella, army_list: LaterMacedonianList}
  Gauls: {capital: Alesia, army_list: GallicList}

City:
  Roma: {position: [52, 40], owner: Rome}
  Ariminum: {position: [53, 27], owner: Rome}
  Tarentum: {position: [65, 49], owner: Rome}
  Carthago: {position: [43, 70], owner: Carthage}
  Lilybaeum: {position: [55, 62], owner: Carthage}
  Saguntum: {position: [14, 48], owner: Carthage}
  Pella: {position: [88, 44], owner: Macedon}
  Scodra: {position: [73, 32], owner: Macedon}
  Corinth: {position: [88, 60], owner: Macedon}
  Alesia: {position: [28, 10], owner: Gauls}
  Tolosa: {position: [20, 29], owner: Gauls}
  Mediolanum: {position: [41, 20], owner: Gauls}

road:
  - {from: Roma, to: Ariminum}
  - {from: Roma, to: Tarentum}
  - {from: Ariminum, to: Mediolanum}
  - {from: Ariminum, to: Scodra}
  - {from: Tarentum, to: Lilybaeum, passage: Sea}
  - {from: Tarentum, to: Corinth, passage: Sea}
  - {from: Carthago, to: Roma, passage: Sea}
  - {from: Carthago, to: Lilybaeum, passage: Sea}
  - {from: Carthago, to: Saguntum, passage: Sea}
  - {from: Lilybaeum, to: Corinth, passage: Sea}
  - {from: Saguntum, to: Tolosa}
  - {from: Pella, to: Scodra}
  - {from: Pella, to: Corinth}
  - {from: Alesia, to: Tolosa}
  - {from: Alesia, to: Mediolanum}
  - {from: Tolosa, to: Mediolanum}
