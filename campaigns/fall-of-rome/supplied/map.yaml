# Positions are x and y, with y down.
Nation:
  Rome: {capital: Italy, army_list: LateImperialRomanList}
  Huns: {capital: Transoxus, army_list: HunnicList}
  Visigoths: {capital: Pannonia, army_list: EarlyVisigothicList}
  Ostrogoths: {capital: Crimea, army_list: EarlyOstrogothicList}
  Franks: {capital: Jutland, army_list: EarlyFrankishList}

City:
  Italy: {position: [38, 56], owner: Rome, civilized: true,
    location: 42.5N 12.6E, covers: [45.2N 9.5E, 39.5N 16.2E, 37.5N 14E, 45.6N 12.3E]}
  Gaul: {position: [18, 40], owner: Rome, civilized: true, location: 46.5N 2.5E, covers: [48N 2W]}
  Dalmatia: {position: [53, 53], owner: Rome, civilized: true, landscape: Mountain,
    location: 43.8N 17.8E, covers: [42.8N 21.5E, 45.2N 14.8E]}
  Greece: {position: [63, 69], owner: Rome, civilized: true, location: 39.2N 22E, covers: [37.5N 22.3E, 40.9N 23.3E]}
  Constantinople: {position: [78, 61], owner: Rome, civilized: true,
    location: 41.1N 28.8E, covers: [39.5N 31E, 42.5N 25E, 40N 37E]}
  Transoxus: {position: [126, 36], owner: Huns, landscape: Steppe, location: 42N 61E, covers: [46N 58E, 47.5N 52E]}
  Sarmatia: {position: [108, 26], owner: Huns, location: 49.5N 45E}
  Caucasus: {position: [108, 52], owner: Huns, location: 41.6N 44.6E, covers: [46N 47E, 44.5N 41E, 47N 49.5E]}
  Dacia: {position: [66, 43], owner: Visigoths, location: 46N 23.5E}
  Pannonia: {position: [53, 39], owner: Visigoths, location: 46.9N 17.5E}
  Raetia: {position: [39, 38], owner: Visigoths, location: 47.8N 11E}
  Scythia: {position: [88, 24], owner: Ostrogoths, location: 50.3N 33.5E}
  Crimea: {position: [93, 39], owner: Ostrogoths, landscape: Steppe, location: 45.5N 34.2E, covers: [47N 37E]}
  Moldavia: {position: [77, 36], owner: Ostrogoths, location: 47N 28.2E, covers: [44.6N 28E]}
  Saxony: {position: [44, 22], owner: Franks, location: 52.3N 11.5E}
  Rhineland: {position: [28, 27], owner: Franks, landscape: Forest, location: 50.9N 6.8E}
  Jutland: {position: [34, 11], owner: Franks, landscape: Forest, location: 56N 9.3E, covers: [53.5N 8.8E]}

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
  Pictland: {position: [6, 10], location: 56.6N 3.9W}
  Scandinavia: {position: [52, 4], location: 58.5N 14.5E}
  Slavic_wilderness: {position: [66, 20], location: 53N 23E}
  Spain: {position: [8, 56], location: 40.3N 3.7W}
  Persia: {position: [110, 67], location: 35.5N 51E}

Water:
  Mediterranean: {position: [42, 74], location: 35.5N 18E}
  Black_Sea: {position: [88, 50], location: 43N 36.5E}
