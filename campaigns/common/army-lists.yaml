# DBA 2.2 lists: the general, and eleven more elements.
ArmyList:
  PolybianRomanList:
    name: Polybian Roman
    generals: [Cavalry]
    fixed: 1 x Cavalry + 6 x Blades + 2 x Spears + 2 x Psiloi
  LaterCarthaginianList:
    name: Later Carthaginian
    generals: [Cavalry]
    fixed: 1 x LightHorse + 3 x Spears + 1 x Auxilia + 1 x Psiloi
    choices:
      - {number: 3, among: [Warband, Psiloi]}
      - {number: 1, among: [Elephants, Cavalry]}
      - {number: 1, among: [Elephants, LightHorse]}
  LaterMacedonianList:
    name: Later Macedonian
    generals: [Cavalry]
    fixed: 1 x LightHorse + 6 x Pikes + 2 x Auxilia + 1 x Psiloi
    choices:
      - {number: 1, among: [Auxilia, Warband, Psiloi]}
  PtolemaicList:
    name: Ptolemaic
    generals: [Knights]
    fixed: 1 x Knights + 1 x LightHorse + 6 x Pikes + 1 x Auxilia + 1 x Elephants + 1 x Psiloi
  SeleucidList:
    name: Seleucid
    generals: [Knights]
    fixed: 1 x Knights + 4 x Pikes + 1 x Elephants + 1 x Auxilia + 2 x Psiloi
    choices:
      - {number: 1, among: [ScythedChariots, Auxilia]}
      - {number: 1, among: [Psiloi, Warband]}
  GallicList:
    name: Gallic
    generals: [Warband, LightChariots]
    fixed: 8 x Warband + 1 x Psiloi
    choices:
      - {number: 2, among: [LightChariots, Cavalry]}
  IberianList:
    name: Iberian
    generals: [Cavalry]
    fixed: 1 x LightHorse + 6 x Auxilia + 4 x Psiloi
  NumidianList:
    name: Numidian
    generals: [Cavalry, LightHorse]
    fixed: 4 x LightHorse
    choices:
      - {number: 5, among: [Psiloi, Auxilia]}
      - {number: 1, among: [Psiloi, Elephants]}
      - {number: 1, among: [LightHorse, Auxilia, Blades]}
  IllyrianList:
    name: Illyrian
    generals: [LightHorse]
    fixed: 9 x Auxilia + 2 x Psiloi
  ThracianList:
    name: Thracian
    generals: [Cavalry]
    fixed: 6 x Auxilia + 2 x Psiloi
    choices:
      - {number: 3, among: [LightHorse, Auxilia]}
  ArmenianList:
    name: Armenian
    generals: [Knights]
    fixed: 1 x Knights + 4 x LightHorse + 4 x Auxilia + 2 x Psiloi
  MiddleImperialRomanList:
    name: Middle Imperial Roman
    generals: [Cavalry]
    fixed: 1 x LightHorse + 4 x Blades + 3 x Auxilia + 1 x Artillery
    choices:
      - {number: 1, among: [Cavalry, Knights]}
      - {number: 1, among: [Auxilia, Bows, Psiloi]}
  SassanidList:
    name: Sassanid
    generals: [Cavalry]
    fixed: 4 x Cavalry + 1 x LightHorse + 2 x Hordes + 1 x Psiloi
    choices:
      - {number: 1, among: [Knights, Cavalry]}
      - {number: 1, among: [Elephants, Cavalry]}
      - {number: 1, among: [Auxilia, Cavalry]}
  PalmyranList:
    name: Palmyran
    generals: [Knights]
    fixed: 2 x Knights + 1 x LightHorse + 3 x Bows + 1 x Cavalry + 1 x Blades + 1 x Auxilia
    choices:
      - {number: 2, among: [Bows, Psiloi]}
  LateImperialRomanList:
    name: Late Imperial Roman
    generals: [Cavalry]
    fixed: 2 x Knights + 2 x LightHorse + 3 x Blades + 2 x Auxilia + 2 x Psiloi
  HunnicList:
    name: Hunnic
    generals: [Cavalry, LightHorse]
    fixed: 7 x LightHorse + 1 x Knights + 2 x Warband + 1 x Psiloi
  EarlyVisigothicList:
    name: Early Visigothic
    generals: [Knights, Warband]
    fixed: 1 x Knights + 8 x Warband + 2 x Psiloi
  EarlyOstrogothicList:
    name: Early Ostrogothic
    generals: [Knights]
    fixed: 5 x Knights + 6 x Psiloi
  EarlyFrankishList:
    name: Early Frankish
    generals: [Cavalry, Warband]
    fixed: 10 x Warband + 1 x Psiloi
