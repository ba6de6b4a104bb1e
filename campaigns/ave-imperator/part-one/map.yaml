# The empire in 235. All of it is supplied: the original map is lost.
Province:
  Britannia:     {level: 1, position: [12, 7]}
  Germania:      {level: 2, position: [30, 15], borders: [Gallia, Raetia]}
  Gallia:        {level: 3, position: [19, 23], borders: [Narbonensis, Tarraconensis]}
  Narbonensis:   {level: 2, position: [24, 35], borders: [Tarraconensis, Italia, Raetia]}
  Tarraconensis: {level: 3, position: [11, 41], borders: [Baetica]}
  Baetica:       {level: 3, position: [5, 52]}
  Mauretania:    {level: 2, position: [17, 62], borders: [Africa]}
  Africa:        {level: 4, position: [32, 62], borders: [Cyrenaica]}
  Sicilia:       {level: 3, position: [41, 53], borders: [Italia]}
  Italia:        {level: 5, position: [38, 40], borders: [Raetia, Pannonia]}
  Raetia:        {level: 1, position: [34, 27], borders: [Pannonia]}
  Pannonia:      {level: 3, position: [46, 26], borders: [Moesia, Dacia]}
  Dacia:         {level: 1, position: [57, 16], borders: [Moesia]}
  Moesia:        {level: 3, position: [57, 28], borders: [Thracia, Achaea]}
  Thracia:       {level: 3, position: [65, 36], borders: [Asia, Achaea]}
  Achaea:        {level: 2, position: [54, 47]}
  Asia:          {level: 3, position: [68, 48], borders: [Cappadocia, Syria]}
  Cappadocia:    {level: 3, position: [80, 42], borders: [Syria]}
  Syria:         {level: 3, position: [83, 56], borders: [Aegyptus]}
  Aegyptus:      {level: 4, position: [70, 71], borders: [Cyrenaica]}
  Cyrenaica:     {level: 1, position: [53, 68]}

borders:
  - {from: Britannia, to: Gallia, by_sea: true}
  - {from: Britannia, to: Germania, by_sea: true}
  - {from: Baetica, to: Mauretania, by_sea: true}
  - {from: Africa, to: Sicilia, by_sea: true}
  - {from: Achaea, to: Asia, by_sea: true}
  - {from: Achaea, to: Cyrenaica, by_sea: true}

Kingdom:
  Bosporus: {position: [76, 20]}
  Armenia:  {position: [93, 38], provinces: 2}
  Arabia:   {position: [87, 70]}

Claimant:
  Maximinus:  {homelands: [Germania, Gallia], army_list: MiddleImperialRomanList}
  Gordian:    {homelands: [Africa, Sicilia, Mauretania], army_list: MiddleImperialRomanList}
  Decius:     {homelands: [Moesia, Pannonia], army_list: MiddleImperialRomanList}
  Philip:     {homelands: [Aegyptus, Cyrenaica], army_list: MiddleImperialRomanList}
  Postumus:   {homelands: [Tarraconensis, Baetica], army_list: MiddleImperialRomanList}
  Odaenathus: {homelands: [Syria, Cappadocia], army_list: PalmyranList}
