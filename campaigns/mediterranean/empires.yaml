# The first army is led by first_general, who is not counted in first_troops.
Empire:
  Rome:
    home: Roma
    first_army: Legio I
    first_general: Cavalry
    first_troops: {Cavalry: 1, Blades: 6, Spears: 2, Psiloi: 2}
  Carthage:
    home: Carthago
    first_army: Sacred Band
    first_general: Cavalry
    first_troops: {LightHorse: 1, Spears: 3, Auxilia: 1, Warband: 3, Elephants: 2, Psiloi: 1}
  Macedon:
    home: Macedonia
    aliases: [Macedonia]
    first_army: Bronze Shields
    first_general: Cavalry
    first_troops: {LightHorse: 1, Pikes: 6, Auxilia: 3, Psiloi: 1}
  Egypt:
    home: Memphis
    first_army: Agema
    first_general: Knights
    first_troops: {Knights: 1, LightHorse: 1, Pikes: 6, Auxilia: 1, Elephants: 1, Psiloi: 1}
  Persia:
    home: Damascus
    aliases: [Seleucids]
    first_army: Silver Shields
    first_general: Knights
    first_troops: {Knights: 1, Pikes: 4, ScythedChariots: 1, Elephants: 1, Auxilia: 1, Psiloi: 3}
