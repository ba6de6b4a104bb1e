# DBA 2.2 factors. A digit before a code counts the figures on a base, and changes nothing here.
Troop:
  Blades:          {v_foot: 5, v_mounted: 3, speed: 200, dba_code: Bd, aliases: [Bd, 3Bd, 4Bd, Blade], singular: Blade}
  Spears:          {v_foot: 4, v_mounted: 4, speed: 200, dba_code: Sp, aliases: [Sp, 3Sp, 4Sp, Spear], singular: Spear}
  Pikes:           {v_foot: 3, v_mounted: 4, speed: 200, dba_code: Pk, aliases: [Pk, 4Pk, Pike], singular: Pike}
  Auxilia:         {v_foot: 3, v_mounted: 2, speed: 300, dba_code: Ax, aliases: [Ax, Au, Aux, 3Ax, 4Ax, 3Au, 3Aux]}
  Warband:         {v_foot: 3, v_mounted: 2, speed: 200, dba_code: Wb, aliases: [Wb, 3Wb, 4Wb, Warbands]}
  Hordes:          {v_foot: 3, v_mounted: 2, speed: 200, dba_code: Hd, aliases: [Hd, 7Hd, Horde], singular: Horde}
  Bows:            {v_foot: 2, v_mounted: 4, speed: 200, dba_code: Bw, aliases: [Bw, Cb, 3Bw, 4Bw, 4Cb, Bow], singular: Bow}
  Psiloi:          {v_foot: 2, v_mounted: 2, speed: 300, dba_code: Ps, aliases: [Ps, 2Ps]}
  Artillery:       {v_foot: 4, v_mounted: 4, speed: 200, dba_code: Art, aliases: [Art]}
  WarWagons:       {v_foot: 3, v_mounted: 4, speed: 200, name: War Wagons, dba_code: WWg, aliases: [WWg, War Wagon], singular: War Wagon}
  Elephants:       {v_foot: 4, v_mounted: 5, speed: 300, mounted: true, dba_code: El, aliases: [El, Elephant], singular: Elephant}
  Knights:         {v_foot: 3, v_mounted: 4, speed: 300, mounted: true, dba_code: Kn, aliases: [Kn, 3Kn, 4Kn, Knight], singular: Knight}
  HeavyChariots:   {v_foot: 3, v_mounted: 4, speed: 300, mounted: true, name: Heavy Chariots, dba_code: HCh, aliases: [HCh, Heavy Chariot], counts_as: Knights, singular: Heavy Chariot}
  Cavalry:         {v_foot: 3, v_mounted: 3, speed: 400, mounted: true, dba_code: Cv, aliases: [Cv, 3Cv]}
  LightChariots:   {v_foot: 3, v_mounted: 3, speed: 400, mounted: true, name: Light Chariots, dba_code: LCh, aliases: [LCh, Light Chariot], counts_as: Cavalry, singular: Light Chariot}
  ScythedChariots: {v_foot: 4, v_mounted: 4, speed: 400, mounted: true, name: Scythed Chariots, dba_code: SCh, aliases: [SCh, Scythed Chariot], singular: Scythed Chariot}
  Camelry:         {v_foot: 2, v_mounted: 4, speed: 300, mounted: true, dba_code: Cm, aliases: [Cm, 2Cm, 3Cm, Camels]}
  LightHorse:      {v_foot: 2, v_mounted: 2, speed: 500, mounted: true, name: Light Horse, dba_code: LH, aliases: [LH, 2LH]}
  CampFollowers:   {v_foot: 1, v_mounted: 1, name: Camp Followers}
