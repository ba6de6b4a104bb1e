# The map. Positions are longitude and latitude, stretched to give the labels room.
# A border or a stretch of water needs naming from one side only.
# crop and tax are a season's food and gold. defenders is the size of a neutral land's army,
# which is made up by going round its core troops. A territory has about one defender for each
# 5 food and one more, and a warlike people a few besides.

Land:
  # Rome
  Roma:         {owner: Rome, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Blades, Spears, Cavalry, Psiloi],
                 position: [472, 203], borders: [Ostia, Etruria, Capua], waters: [Adriatic_Sea]}
  Ostia:        {owner: Rome, site: Port, defenders: 6, core: [Blades, Psiloi],
                 position: [418, 226], borders: [Etruria, Capua], waters: [Tyrrhenian_Sea]}
  Etruria:      {owner: Rome, crop: 25, defenders: 6, core: [Spears, Blades],
                 position: [418, 169], borders: [Cisalpina, Venetia], waters: [Tyrrhenian_Sea]}
  Capua:        {owner: Rome, site: City, crop: 15, tax: 15, defenders: 8, core: [Blades, Cavalry],
                 position: [504, 239], borders: [Apulia, Bruttium], waters: [Tyrrhenian_Sea]}
  Apulia:       {owner: Rome, crop: 25, defenders: 6, core: [Auxilia, Cavalry],
                 position: [560, 244], borders: [Bruttium], waters: [Adriatic_Sea, Ionian_Sea]}

  # Macedon
  Macedonia:    {owner: Macedon, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Pikes, Auxilia, Cavalry, LightHorse, Psiloi],
                 position: [640, 218], borders: [Amphipolis, Thessaly, Epirus, Illyria, Moesia, Thracia]}
  Amphipolis:   {owner: Macedon, site: Port, defenders: 6, core: [Auxilia, Psiloi],
                 position: [698, 250], borders: [Thracia, Thessaly], waters: [Aegean_Sea]}
  Corinth:      {owner: Macedon, site: City, crop: 15, tax: 15, defenders: 8, core: [Spears, Psiloi],
                 position: [652, 322], borders: [Thessaly, Epirus], waters: [Aegean_Sea, Ionian_Sea]}
  Thessaly:     {owner: Macedon, crop: 25, defenders: 6, core: [Cavalry, Spears],
                 position: [658, 281], borders: [Epirus], waters: [Aegean_Sea]}
  Epirus:       {owner: Macedon, crop: 25, defenders: 6, core: [Pikes, Auxilia],
                 position: [604, 276], borders: [Illyria], waters: [Adriatic_Sea, Ionian_Sea]}

  # Carthage
  Carthago:     {name: Carthage, owner: Carthage, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Spears, Auxilia, Warband, Cavalry, LightHorse, Elephants, Psiloi],
                 position: [412, 367], borders: [Utica, Byzacena, Cirta], waters: [African_Sea]}
  Utica:        {owner: Carthage, site: Port, defenders: 6, core: [Spears, Psiloi],
                 position: [358, 333], borders: [Cirta], waters: [Tyrrhenian_Sea, Balearic_Sea]}
  Cirta:        {owner: Carthage, site: City, crop: 15, tax: 15, defenders: 8, core: [LightHorse, Auxilia],
                 position: [312, 374], borders: [Numidia, Byzacena, Gaetulia], waters: [Balearic_Sea]}
  Byzacena:     {owner: Carthage, crop: 25, defenders: 6, core: [Spears, LightHorse],
                 position: [376, 424], borders: [Gaetulia, Tripolitania, Garamantia], waters: [African_Sea]}
  Tripolitania: {owner: Carthage, crop: 25, defenders: 6, core: [Spears, Psiloi],
                 position: [464, 468], borders: [Syrtica, Garamantia], waters: [African_Sea]}

  # Egypt
  Memphis:      {owner: Egypt, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Pikes, Knights, Auxilia, LightHorse, Elephants, Psiloi],
                 position: [816, 549], borders: [Alexandria, Delta, Fayum, Thebes]}
  Alexandria:   {owner: Egypt, site: Port, defenders: 6, core: [Pikes, Auxilia],
                 position: [780, 491], borders: [Delta, Fayum, Marmarica], waters: [Levantine_Sea]}
  Thebes:       {owner: Egypt, site: City, crop: 15, tax: 15, defenders: 8, core: [Pikes, Bows],
                 position: [848, 608], borders: [Fayum, Nubia]}
  Delta:        {owner: Egypt, crop: 30, defenders: 6, core: [Pikes, Psiloi],
                 position: [858, 507], borders: [Judaea, Arabia], waters: [Levantine_Sea]}
  Fayum:        {owner: Egypt, crop: 25, defenders: 6, core: [Auxilia, Cavalry],
                 position: [760, 572], borders: [Marmarica, Nubia]}

  # Persia
  Damascus:     {owner: Persia, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Pikes, Knights, Auxilia, ScythedChariots, Elephants, Psiloi],
                 position: [976, 437], borders: [Tyre, Antioch, Mesopotamia, Babylonia, Arabia, Judaea]}
  Tyre:         {owner: Persia, site: Port, defenders: 6, core: [Auxilia, Psiloi],
                 position: [908, 421], borders: [Antioch, Judaea], waters: [Levantine_Sea]}
  Antioch:      {owner: Persia, site: City, crop: 15, tax: 15, defenders: 8, core: [Pikes, Knights],
                 position: [944, 361], borders: [Mesopotamia, Cilicia, Cappadocia], waters: [Levantine_Sea]}
  Mesopotamia:  {owner: Persia, crop: 25, defenders: 6, core: [Bows, Cavalry],
                 position: [1036, 364], borders: [Babylonia, Armenia, Cappadocia]}
  Babylonia:    {owner: Persia, crop: 30, defenders: 6, core: [Bows, Pikes],
                 position: [1072, 458], borders: [Arabia]}

  # Spain, Gaul and the Alps
  Lusitania:    {crop: 20, defenders: 5, core: [Auxilia, Psiloi],
                 position: [44, 260], borders: [Celtiberia, Gades]}
  Gades:        {site: City, crop: 15, tax: 30, defenders: 9, core: [Auxilia, Cavalry, Psiloi],
                 position: [88, 333], borders: [Celtiberia, Mauretania], waters: [Iberian_Sea]}
  Celtiberia:   {crop: 25, defenders: 7, core: [Auxilia, Warband, Cavalry],
                 position: [136, 244], borders: [Tarraco, Aquitania], waters: [Iberian_Sea]}
  Tarraco:      {crop: 15, defenders: 5, core: [Auxilia, Psiloi, LightHorse],
                 position: [220, 213], borders: [Aquitania, Massilia], waters: [Balearic_Sea]}
  Aquitania:    {crop: 15, defenders: 5, core: [Warband, Cavalry],
                 position: [196, 135], borders: [Gallia, Massilia]}
  Gallia:       {crop: 20, defenders: 7, core: [Warband, Cavalry, Warband],
                 position: [268, 68], borders: [Massilia, Raetia, Cisalpina]}
  Massilia:     {site: Port, defenders: 12, core: [Spears, Warband, Cavalry],
                 position: [296, 156], borders: [Cisalpina], waters: [Balearic_Sea]}
  Cisalpina:    {crop: 25, defenders: 8, core: [Warband, Cavalry, Warband],
                 position: [376, 120], borders: [Raetia, Venetia], waters: [Tyrrhenian_Sea]}
  Raetia:       {crop: 15, defenders: 4, core: [Warband, Psiloi],
                 position: [404, 62], borders: [Venetia, Vindebona]}
  Venetia:      {crop: 15, defenders: 5, core: [Spears, Cavalry],
                 position: [464, 107], borders: [Vindebona, Illyria], waters: [Adriatic_Sea]}
  Bruttium:     {crop: 15, defenders: 4, core: [Auxilia, Psiloi],
                 position: [532, 291], waters: [Tyrrhenian_Sea, Ionian_Sea]}

  # The Danube
  Vindebona:    {crop: 20, defenders: 6, core: [Warband],
                 position: [524, 52], borders: [Pannonia, Illyria]}
  Illyria:      {crop: 15, defenders: 7, core: [Auxilia, Auxilia, Psiloi, LightHorse],
                 position: [564, 161], borders: [Pannonia, Moesia], waters: [Adriatic_Sea]}
  Pannonia:     {crop: 15, defenders: 5, core: [Warband, Auxilia],
                 position: [592, 96], borders: [Moesia, Dacia]}
  Moesia:       {crop: 15, defenders: 5, core: [Auxilia, LightHorse],
                 position: [664, 159], borders: [Dacia, Thracia], waters: [Euxine_Sea]}
  Dacia:        {crop: 15, defenders: 6, core: [Warband, Bows, LightHorse],
                 position: [704, 96], waters: [Euxine_Sea]}
  Thracia:      {crop: 20, defenders: 7, core: [Auxilia, LightHorse, Psiloi],
                 position: [732, 203], borders: [Bithynia], waters: [Aegean_Sea, Euxine_Sea]}

  # Asia
  Bithynia:     {crop: 20, defenders: 5, core: [Auxilia, Psiloi],
                 position: [812, 237], borders: [Pergamum, Galatia, Sinope], waters: [Euxine_Sea]}
  Pergamum:     {site: City, crop: 15, tax: 30, defenders: 10, core: [Spears, Cavalry, Psiloi],
                 position: [760, 289], borders: [Galatia, Lycia], waters: [Aegean_Sea]}
  Lycia:        {crop: 15, defenders: 4, core: [Auxilia, Psiloi],
                 position: [796, 343], borders: [Galatia, Cilicia], waters: [Aegean_Sea, Levantine_Sea]}
  Galatia:      {crop: 30, defenders: 7, core: [Warband, Cavalry, Warband],
                 position: [852, 283], borders: [Sinope, Cappadocia, Cilicia]}
  Sinope:       {site: City, crop: 20, tax: 35, defenders: 14, core: [Pikes, Cavalry, Auxilia, ScythedChariots],
                 position: [908, 224], borders: [Cappadocia, Armenia], waters: [Euxine_Sea]}
  Cilicia:      {crop: 25, defenders: 5, core: [Auxilia, Psiloi],
                 position: [872, 338], borders: [Cappadocia], waters: [Levantine_Sea]}
  Cappadocia:   {crop: 30, defenders: 7, core: [Cavalry, Auxilia, LightHorse],
                 position: [944, 291], borders: [Armenia]}
  Armenia:      {crop: 30, defenders: 7, core: [Auxilia, LightHorse, Knights],
                 position: [1052, 265], borders: [Media]}
  Media:        {crop: 25, defenders: 5, core: [Cavalry, Bows, LightHorse],
                 position: [1128, 348], borders: [Mesopotamia, Babylonia]}
  Judaea:       {crop: 25, defenders: 6, core: [Auxilia, Spears, Psiloi],
                 position: [916, 481], borders: [Arabia], waters: [Levantine_Sea]}
  Arabia:       {crop: 5, defenders: 2, core: [Camelry, Psiloi],
                 position: [968, 551]}

  # Africa
  Nubia:        {crop: 35, defenders: 8, core: [Bows, Elephants, Psiloi],
                 position: [828, 666], borders: [Ammonium]}
  Ammonium:     {crop: 20, defenders: 5, core: [Psiloi, Camelry],
                 position: [712, 634], borders: [Fayum, Marmarica]}
  Marmarica:    {crop: 20, defenders: 5, core: [Psiloi, LightHorse],
                 position: [696, 525], borders: [Cyrene], waters: [Libyan_Sea]}
  Cyrene:       {site: City, crop: 15, tax: 30, defenders: 9, core: [Spears, Cavalry, Psiloi],
                 position: [636, 465], borders: [Syrtica], waters: [Libyan_Sea]}
  Syrtica:      {crop: 10, defenders: 3, core: [Psiloi, LightHorse],
                 position: [568, 525], borders: [Garamantia], waters: [African_Sea]}
  Garamantia:   {crop: 20, defenders: 5, core: [LightHorse, Psiloi],
                 position: [456, 562], borders: [Gaetulia]}
  Gaetulia:     {crop: 25, defenders: 6, core: [LightHorse, Psiloi],
                 position: [260, 463], borders: [Numidia, Mauretania]}
  Numidia:      {crop: 30, defenders: 7, core: [LightHorse, Psiloi, Auxilia],
                 position: [216, 395], borders: [Mauretania], waters: [Iberian_Sea]}
  Mauretania:   {crop: 30, defenders: 7, core: [LightHorse, Elephants, Psiloi],
                 position: [100, 421], waters: [Iberian_Sea]}

  # The islands
  Sardinia:     {crop: 25, defenders: 5, core: [Auxilia, Psiloi],
                 position: [368, 270], waters: [Tyrrhenian_Sea, Balearic_Sea]}
  Sicilia:      {crop: 40, defenders: 9, core: [Spears, Psiloi, Cavalry],
                 position: [478, 330], waters: [Tyrrhenian_Sea, Ionian_Sea, African_Sea]}
  Crete:        {crop: 20, defenders: 5, core: [Bows, Psiloi],
                 position: [696, 385], waters: [Aegean_Sea, Libyan_Sea]}
  Cyprus:       {crop: 25, defenders: 5, core: [Spears, Psiloi],
                 position: [852, 390], waters: [Levantine_Sea]}

Sea:
  Iberian_Sea:    {position: [180, 338], waters: [Balearic_Sea]}
  Balearic_Sea:   {position: [292, 265], waters: [Tyrrhenian_Sea]}
  Tyrrhenian_Sea: {position: [448, 278], waters: [African_Sea, Ionian_Sea]}
  Adriatic_Sea:   {position: [538, 200], waters: [Ionian_Sea]}
  Ionian_Sea:     {position: [580, 343], waters: [African_Sea, Libyan_Sea, Aegean_Sea]}
  African_Sea:    {position: [508, 406], waters: [Libyan_Sea]}
  Libyan_Sea:     {position: [652, 421], waters: [Aegean_Sea, Levantine_Sea]}
  Aegean_Sea:     {position: [716, 333], waters: [Euxine_Sea, Levantine_Sea]}
  Euxine_Sea:     {position: [852, 166]}
  Levantine_Sea:  {position: [804, 437]}
