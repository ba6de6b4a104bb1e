# DBA 2.2 factors. A digit before a code counts the figures on a base, and changes nothing here.
Troop:
  Blades:          {v_foot: 5, v_mounted: 3, speed: 200, aliases: [Bd, 3Bd, 4Bd, Blade]}
  Spears:          {v_foot: 4, v_mounted: 4, speed: 200, aliases: [Sp, 3Sp, 4Sp, Spear]}
  Pikes:           {v_foot: 3, v_mounted: 4, speed: 200, aliases: [Pk, 4Pk, Pike]}
  Auxilia:         {v_foot: 3, v_mounted: 2, speed: 300, aliases: [Ax, Au, Aux, 3Ax, 4Ax, 3Au, 3Aux]}
  Warband:         {v_foot: 3, v_mounted: 2, speed: 200, aliases: [Wb, 3Wb, 4Wb, Warbands]}
  Hordes:          {v_foot: 3, v_mounted: 2, speed: 200, aliases: [Hd, 7Hd, Horde]}
  Bows:            {v_foot: 2, v_mounted: 4, speed: 200, aliases: [Bw, Cb, 3Bw, 4Bw, 4Cb, Bow]}
  Psiloi:          {v_foot: 2, v_mounted: 2, speed: 300, aliases: [Ps, 2Ps]}
  Artillery:       {v_foot: 4, v_mounted: 4, speed: 200, aliases: [Art]}
  WarWagons:       {v_foot: 3, v_mounted: 4, speed: 200, name: War Wagons, aliases: [WWg]}
  Elephants:       {v_foot: 4, v_mounted: 5, speed: 300, mounted: true, aliases: [El, Elephant]}
  Knights:         {v_foot: 3, v_mounted: 4, speed: 300, mounted: true, aliases: [Kn, 3Kn, 4Kn, Knight]}
  HeavyChariots:   {v_foot: 3, v_mounted: 4, speed: 300, mounted: true, name: Heavy Chariots, aliases: [HCh], counts_as: Knights}
  Cavalry:         {v_foot: 3, v_mounted: 3, speed: 400, mounted: true, aliases: [Cv, 3Cv]}
  LightChariots:   {v_foot: 3, v_mounted: 3, speed: 400, mounted: true, name: Light Chariots, aliases: [LCh], counts_as: Cavalry}
  ScythedChariots: {v_foot: 4, v_mounted: 4, speed: 400, mounted: true, name: Scythed Chariots, aliases: [SCh]}
  Camelry:         {v_foot: 2, v_mounted: 4, speed: 300, mounted: true, aliases: [Cm, 2Cm, 3Cm, Camels]}
  LightHorse:      {v_foot: 2, v_mounted: 2, speed: 500, mounted: true, name: Light Horse, aliases: [LH, 2LH]}
  CampFollowers:   {v_foot: 1, v_mounted: 1, name: Camp Followers}
