# Positions are x and y, with y down.
Nation:
  Rome: {capital: Italy, army_list: LateImperialRomanList}
  Huns: {capital: Transoxus, army_list: HunnicList}
  Visigoths: {capital: Pannonia, army_list: EarlyVisigothicList}
  Ostrogoths: {capital: Crimea, army_list: EarlyOstrogothicList}
  Franks: {capital: Jutland, army_list: EarlyFrankishList}

City:
  Italy: {position: [38, 56], owner: Rome, civilized: true}
  Gaul: {position: [18, 40], owner: Rome, civilized: true}
  Dalmatia: {position: [53, 53], owner: Rome, civilized: true, landscape: Mountain}
  Greece: {position: [63, 69], owner: Rome, civilized: true}
  Constantinople: {position: [78, 61], owner: Rome, civilized: true}
  Transoxus: {position: [126, 36], owner: Huns, landscape: Steppe}
  Sarmatia: {position: [108, 26], owner: Huns}
  Caucasus: {position: [108, 52], owner: Huns}
  Dacia: {position: [66, 43], owner: Visigoths}
  Pannonia: {position: [53, 39], owner: Visigoths}
  Raetia: {position: [39, 38], owner: Visigoths}
  Scythia: {position: [88, 24], owner: Ostrogoths}
  Crimea: {position: [93, 39], owner: Ostrogoths, landscape: Steppe}
  Moldavia: {position: [77, 36], owner: Ostrogoths}
  Saxony: {position: [44, 22], owner: Franks}
  Rhineland: {position: [28, 27], owner: Franks, landscape: Forest}
  Jutland: {position: [34, 11], owner: Franks, landscape: Forest}

road:
  - {from: Gaul, to: Italy, passage: MountainPass}
  - {from: Raetia, to: Italy, passage: MountainPass}
  - {from: Caucasus, to: Constantinople, passage: MountainPass}
  - {from: Italy, to: Greece, passage: Sea}
  - {from: Constantinople, to: Crimea, passage: Sea}
  - {from: Italy, to: Dalmatia}
  - {from: Dalmatia, to: Greece}
  - {from: Dalmatia, to: Constantinople}
  - {from: Greece, to: Constantinople}
  - {from: Gaul, to: Rhineland}
  - {from: Dalmatia, to: Pannonia}
  - {from: Constantinople, to: Moldavia}
  - {from: Rhineland, to: Jutland}
  - {from: Rhineland, to: Saxony}
  - {from: Jutland, to: Saxony}
  - {from: Rhineland, to: Raetia}
  - {from: Saxony, to: Raetia}
  - {from: Raetia, to: Pannonia}
  - {from: Pannonia, to: Dacia}
  - {from: Dacia, to: Moldavia}
  - {from: Moldavia, to: Scythia}
  - {from: Moldavia, to: Crimea}
  - {from: Scythia, to: Crimea}
  - {from: Scythia, to: Sarmatia}
  - {from: Crimea, to: Sarmatia}
  - {from: Crimea, to: Caucasus}
  - {from: Sarmatia, to: Caucasus}
  - {from: Sarmatia, to: Transoxus}
  - {from: Caucasus, to: Transoxus}

Wilderness:
  Pictland: {position: [6, 10]}
  Scandinavia: {position: [52, 4]}
  Slavic_wilderness: {position: [66, 20]}
  Spain: {position: [8, 56]}
  Persia: {position: [110, 67]}

Water:
  Mediterranean: {position: [42, 74]}
  Black_Sea: {position: [88, 50]}
