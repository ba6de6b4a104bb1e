# The map. A land stands at its location, and is drawn so as to take in the points that it covers. A position is for
# a house rule: a land that has only that is put among those whose positions are near it.
# A border or a stretch of water needs naming from one side only.
# crop and tax are a season's food and gold. defenders is the size of a neutral land's army,
# which is made up by going round its core troops. A territory has about one defender for each
# 5 food and one more, and a warlike people a few besides.

Land:
  # Rome
  Roma:         {owner: Rome, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Blades, Spears, Cavalry, Psiloi],
                 position: [472, 203], borders: [Ostia, Etruria, Capua], waters: [Adriatic_Sea],
                 location: 42.3N 13.1E, covers: [43.3N 13.6E, 42.3N 14.2E]}
  Ostia:        {owner: Rome, site: Port, defenders: 6, core: [Blades, Psiloi],
                 position: [418, 226], borders: [Etruria, Capua], waters: [Tyrrhenian_Sea],
                 location: 41.6N 12.6E, covers: [42N 12E, 41.3N 13.2E]}
  Etruria:      {owner: Rome, crop: 25, defenders: 6, core: [Spears, Blades],
                 position: [418, 169], borders: [Cisalpina, Venetia], waters: [Tyrrhenian_Sea],
                 location: 43.3N 11.2E, covers: [42.5N 11.5E, 43.4N 12.2E]}
  Capua:        {owner: Rome, site: City, crop: 15, tax: 15, defenders: 8, core: [Blades, Cavalry],
                 position: [504, 239], borders: [Apulia, Bruttium], waters: [Tyrrhenian_Sea],
                 location: 41N 14.5E, covers: [40.3N 15.8E, 41.6N 14.5E]}
  Apulia:       {owner: Rome, crop: 25, defenders: 6, core: [Auxilia, Cavalry],
                 position: [560, 244], borders: [Bruttium], waters: [Adriatic_Sea, Ionian_Sea],
                 location: 41N 16.4E, covers: [41.7N 15.4E, 40.3N 18E, 40.4N 16.7E]}

  # Macedon
  Macedonia:    {owner: Macedon, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Pikes, Auxilia, Cavalry, LightHorse, Psiloi],
                 position: [640, 218], borders: [Amphipolis, Thessaly, Epirus, Illyria, Moesia, Thracia],
                 location: 41N 21.8E, covers: [41.8N 22.6E]}
  Amphipolis:   {owner: Macedon, site: Port, defenders: 6, core: [Auxilia, Psiloi],
                 position: [698, 250], borders: [Thracia, Thessaly], waters: [Aegean_Sea],
                 location: 40.9N 23.8E, covers: [40.6N 22.8E]}
  Corinth:      {owner: Macedon, site: City, crop: 15, tax: 15, defenders: 8, core: [Spears, Psiloi],
                 position: [652, 322], borders: [Thessaly, Epirus], waters: [Aegean_Sea, Ionian_Sea],
                 location: 37.8N 22.6E, covers: [37N 22.4E, 38.5N 22.5E, 38.1N 23.7E]}
  Thessaly:     {owner: Macedon, crop: 25, defenders: 6, core: [Cavalry, Spears],
                 position: [658, 281], borders: [Epirus], waters: [Aegean_Sea], location: 39.5N 22.3E}
  Epirus:       {owner: Macedon, crop: 25, defenders: 6, core: [Pikes, Auxilia],
                 position: [604, 276], borders: [Illyria], waters: [Adriatic_Sea, Ionian_Sea],
                 location: 39.7N 20.6E, covers: [40.7N 19.8E, 41.4N 20.2E]}

  # Carthage
  Carthago:     {name: Carthage, owner: Carthage, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Spears, Auxilia, Warband, Cavalry, LightHorse, Elephants, Psiloi],
                 position: [412, 367], borders: [Utica, Byzacena, Cirta], waters: [African_Sea],
                 location: 36.4N 10.2E, covers: [36.4N 10.7E]}
  Utica:        {owner: Carthage, site: Port, defenders: 6, core: [Spears, Psiloi],
                 position: [358, 333], borders: [Cirta], waters: [Tyrrhenian_Sea, Balearic_Sea],
                 location: 37N 9.3E, covers: [36.9N 10.1E, 36.95N 10.9E]}
  Cirta:        {owner: Carthage, site: City, crop: 15, tax: 15, defenders: 8, core: [LightHorse, Auxilia],
                 position: [312, 374], borders: [Numidia, Byzacena, Gaetulia], waters: [Balearic_Sea],
                 location: 36.2N 6.6E, covers: [36.3N 4.3E]}
  Byzacena:     {owner: Carthage, crop: 25, defenders: 6, core: [Spears, LightHorse],
                 position: [376, 424], borders: [Gaetulia, Tripolitania, Garamantia], waters: [African_Sea],
                 location: 34.7N 9.7E}
  Tripolitania: {owner: Carthage, crop: 25, defenders: 6, core: [Spears, Psiloi],
                 position: [464, 468], borders: [Syrtica, Garamantia], waters: [African_Sea], location: 32.3N 13.2E}

  # Egypt
  Memphis:      {owner: Egypt, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Pikes, Knights, Auxilia, LightHorse, Elephants, Psiloi],
                 position: [816, 549], borders: [Alexandria, Delta, Fayum, Thebes], location: 29.7N 31.3E}
  Alexandria:   {owner: Egypt, site: Port, defenders: 6, core: [Pikes, Auxilia],
                 position: [780, 491], borders: [Delta, Fayum, Marmarica], waters: [Levantine_Sea],
                 location: 30.9N 29.9E, covers: [30.8N 28.3E]}
  Thebes:       {owner: Egypt, site: City, crop: 15, tax: 15, defenders: 8, core: [Pikes, Bows],
                 position: [848, 608], borders: [Fayum, Nubia], location: 25.9N 32.6E}
  Delta:        {owner: Egypt, crop: 30, defenders: 6, core: [Pikes, Psiloi],
                 position: [858, 507], borders: [Judaea, Arabia], waters: [Levantine_Sea], location: 30.8N 31.9E}
  Fayum:        {owner: Egypt, crop: 25, defenders: 6, core: [Auxilia, Cavalry],
                 position: [760, 572], borders: [Marmarica, Nubia], location: 28.6N 30.2E}

  # Persia
  Damascus:     {owner: Persia, site: Capital, crop: 20, tax: 40, defenders: 10, core: [Pikes, Knights, Auxilia, ScythedChariots, Elephants, Psiloi],
                 position: [976, 437], borders: [Tyre, Antioch, Mesopotamia, Babylonia, Arabia, Judaea],
                 location: 33.5N 36.9E}
  Tyre:         {owner: Persia, site: Port, defenders: 6, core: [Auxilia, Psiloi],
                 position: [908, 421], borders: [Antioch, Judaea], waters: [Levantine_Sea],
                 location: 33.4N 35.4E, covers: [34.5N 36.1E]}
  Antioch:      {owner: Persia, site: City, crop: 15, tax: 15, defenders: 8, core: [Pikes, Knights],
                 position: [944, 361], borders: [Mesopotamia, Cilicia, Cappadocia], waters: [Levantine_Sea],
                 location: 36N 36.6E}
  Mesopotamia:  {owner: Persia, crop: 25, defenders: 6, core: [Bows, Cavalry],
                 position: [1036, 364], borders: [Babylonia, Armenia, Cappadocia], location: 36N 40.8E}
  Babylonia:    {owner: Persia, crop: 30, defenders: 6, core: [Bows, Pikes],
                 position: [1072, 458], borders: [Arabia], location: 32.5N 44.4E}

  # Spain, Gaul and the Alps
  Lusitania:    {crop: 20, defenders: 5, core: [Auxilia, Psiloi],
                 position: [44, 260], borders: [Celtiberia, Gades], location: 39.6N 8W, covers: [42.6N 8W]}
  Gades:        {site: City, crop: 15, tax: 30, defenders: 9, core: [Auxilia, Cavalry, Psiloi],
                 position: [88, 333], borders: [Celtiberia, Mauretania], waters: [Iberian_Sea],
                 location: 36.8N 5.7W, covers: [37.5N 3.5W]}
  Celtiberia:   {crop: 25, defenders: 7, core: [Auxilia, Warband, Cavalry],
                 position: [136, 244], borders: [Tarraco, Aquitania], waters: [Iberian_Sea],
                 location: 40.5N 3.3W, covers: [38.5N 1W, 42.8N 4.5W]}
  Tarraco:      {crop: 15, defenders: 5, core: [Auxilia, Psiloi, LightHorse],
                 position: [220, 213], borders: [Aquitania, Massilia], waters: [Balearic_Sea], location: 41.5N 1E}
  Aquitania:    {crop: 15, defenders: 5, core: [Warband, Cavalry],
                 position: [196, 135], borders: [Gallia, Massilia], location: 44.6N 0.4E}
  Gallia:       {crop: 20, defenders: 7, core: [Warband, Cavalry, Warband],
                 position: [268, 68], borders: [Massilia, Raetia, Cisalpina], location: 47.3N 3.3E, covers: [48N 2W]}
  Massilia:     {site: Port, defenders: 12, core: [Spears, Warband, Cavalry],
                 position: [296, 156], borders: [Cisalpina], waters: [Balearic_Sea],
                 location: 43.6N 5.2E, covers: [43.4N 3E]}
  Cisalpina:    {crop: 25, defenders: 8, core: [Warband, Cavalry, Warband],
                 position: [376, 120], borders: [Raetia, Venetia], waters: [Tyrrhenian_Sea],
                 location: 45.2N 9.3E, covers: [44.3N 8.7E]}
  Raetia:       {crop: 15, defenders: 4, core: [Warband, Psiloi],
                 position: [404, 62], borders: [Venetia, Vindebona], location: 47.3N 10.3E}
  Venetia:      {crop: 15, defenders: 5, core: [Spears, Cavalry],
                 position: [464, 107], borders: [Vindebona, Illyria], waters: [Adriatic_Sea],
                 location: 45.8N 12.3E, covers: [44N 12.6E]}
  Bruttium:     {crop: 15, defenders: 4, core: [Auxilia, Psiloi],
                 position: [532, 291], waters: [Tyrrhenian_Sea, Ionian_Sea],
                 location: 39.2N 16.4E, covers: [38.2N 15.9E, 40N 16.3E]}

  # The Danube
  Vindebona:    {crop: 20, defenders: 6, core: [Warband],
                 position: [524, 52], borders: [Pannonia, Illyria], location: 48N 16E}
  Illyria:      {crop: 15, defenders: 7, core: [Auxilia, Auxilia, Psiloi, LightHorse],
                 position: [564, 161], borders: [Pannonia, Moesia], waters: [Adriatic_Sea],
                 location: 43.9N 17.6E, covers: [42.2N 19.4E, 45.2N 15E]}
  Pannonia:     {crop: 15, defenders: 5, core: [Warband, Auxilia],
                 position: [592, 96], borders: [Moesia, Dacia], location: 46N 19.2E}
  Moesia:       {crop: 15, defenders: 5, core: [Auxilia, LightHorse],
                 position: [664, 159], borders: [Dacia, Thracia], waters: [Euxine_Sea],
                 location: 43.6N 24E, covers: [43.8N 28E]}
  Dacia:        {crop: 15, defenders: 6, core: [Warband, Bows, LightHorse],
                 position: [704, 96], waters: [Euxine_Sea], location: 46.1N 24.5E, covers: [45.7N 29.3E]}
  Thracia:      {crop: 20, defenders: 7, core: [Auxilia, LightHorse, Psiloi],
                 position: [732, 203], borders: [Bithynia], waters: [Aegean_Sea, Euxine_Sea], location: 41.8N 26.3E}

  # Asia
  Bithynia:     {crop: 20, defenders: 5, core: [Auxilia, Psiloi],
                 position: [812, 237], borders: [Pergamum, Galatia, Sinope], waters: [Euxine_Sea],
                 location: 40.6N 30.4E, covers: [40.2N 27.7E]}
  Pergamum:     {site: City, crop: 15, tax: 30, defenders: 10, core: [Spears, Cavalry, Psiloi],
                 position: [760, 289], borders: [Galatia, Lycia], waters: [Aegean_Sea],
                 location: 39N 27.5E, covers: [39.8N 26.5E]}
  Lycia:        {crop: 15, defenders: 4, core: [Auxilia, Psiloi],
                 position: [796, 343], borders: [Galatia, Cilicia], waters: [Aegean_Sea, Levantine_Sea],
                 location: 36.8N 29.6E, covers: [37.2N 28E]}
  Galatia:      {crop: 30, defenders: 7, core: [Warband, Cavalry, Warband],
                 position: [852, 283], borders: [Sinope, Cappadocia, Cilicia], location: 39.4N 32.6E}
  Sinope:       {site: City, crop: 20, tax: 35, defenders: 14, core: [Pikes, Cavalry, Auxilia, ScythedChariots],
                 position: [908, 224], borders: [Cappadocia, Armenia], waters: [Euxine_Sea],
                 location: 41.5N 35E, covers: [40.7N 38.5E, 41N 40.8E]}
  Cilicia:      {crop: 25, defenders: 5, core: [Auxilia, Psiloi],
                 position: [872, 338], borders: [Cappadocia], waters: [Levantine_Sea],
                 location: 37N 34.3E, covers: [37.4N 36.1E]}
  Cappadocia:   {crop: 30, defenders: 7, core: [Cavalry, Auxilia, LightHorse],
                 position: [944, 291], borders: [Armenia], location: 38.7N 36.5E}
  Armenia:      {crop: 30, defenders: 7, core: [Auxilia, LightHorse, Knights],
                 position: [1052, 265], borders: [Media], location: 39.7N 43E}
  Media:        {crop: 25, defenders: 5, core: [Cavalry, Bows, LightHorse],
                 position: [1128, 348], borders: [Mesopotamia, Babylonia], location: 35.3N 47.8E}
  Judaea:       {crop: 25, defenders: 6, core: [Auxilia, Spears, Psiloi],
                 position: [916, 481], borders: [Arabia], waters: [Levantine_Sea], location: 31.6N 35E}
  Arabia:       {crop: 5, defenders: 2, core: [Camelry, Psiloi],
                 position: [968, 551], location: 29.6N 37E, covers: [29.6N 34E]}

  # Africa
  Nubia:        {crop: 35, defenders: 8, core: [Bows, Elephants, Psiloi],
                 position: [828, 666], borders: [Ammonium], location: 22N 31.3E}
  Ammonium:     {crop: 20, defenders: 5, core: [Psiloi, Camelry],
                 position: [712, 634], borders: [Fayum, Marmarica], location: 28.6N 25.6E, covers: [25N 27E]}
  Marmarica:    {crop: 20, defenders: 5, core: [Psiloi, LightHorse],
                 position: [696, 525], borders: [Cyrene], waters: [Libyan_Sea],
                 location: 31N 25.5E, covers: [30.5N 23.5E]}
  Cyrene:       {site: City, crop: 15, tax: 30, defenders: 9, core: [Spears, Cavalry, Psiloi],
                 position: [636, 465], borders: [Syrtica], waters: [Libyan_Sea],
                 location: 32.4N 21.8E, covers: [30.3N 21E]}
  Syrtica:      {crop: 10, defenders: 3, core: [Psiloi, LightHorse],
                 position: [568, 525], borders: [Garamantia], waters: [African_Sea],
                 location: 30.4N 17.7E, covers: [30N 19.3E]}
  Garamantia:   {crop: 20, defenders: 5, core: [LightHorse, Psiloi],
                 position: [456, 562], borders: [Gaetulia], location: 27.5N 13E}
  Gaetulia:     {crop: 25, defenders: 6, core: [LightHorse, Psiloi],
                 position: [260, 463], borders: [Numidia, Mauretania], location: 32.5N 2.5E}
  Numidia:      {crop: 30, defenders: 7, core: [LightHorse, Psiloi, Auxilia],
                 position: [216, 395], borders: [Mauretania], waters: [Iberian_Sea], location: 35.4N 1.5E}
  Mauretania:   {crop: 30, defenders: 7, core: [LightHorse, Elephants, Psiloi],
                 position: [100, 421], waters: [Iberian_Sea], location: 34.3N 5W}

  # The islands
  Sardinia:     {crop: 25, defenders: 5, core: [Auxilia, Psiloi],
                 position: [368, 270], waters: [Tyrrhenian_Sea, Balearic_Sea],
                 location: 40.1N 9E, covers: [42.2N 9.1E]}
  Sicilia:      {crop: 40, defenders: 9, core: [Spears, Psiloi, Cavalry],
                 position: [478, 330], waters: [Tyrrhenian_Sea, Ionian_Sea, African_Sea], location: 37.5N 14.1E}
  Crete:        {crop: 20, defenders: 5, core: [Bows, Psiloi],
                 position: [696, 385], waters: [Aegean_Sea, Libyan_Sea], location: 35.2N 24.8E}
  Cyprus:       {crop: 25, defenders: 5, core: [Spears, Psiloi],
                 position: [852, 390], waters: [Levantine_Sea], location: 35N 33.1E}

Sea:
  Iberian_Sea:    {position: [180, 338], waters: [Balearic_Sea], location: 36.6N 1W, covers: [37.3N 1.8E]}
  Balearic_Sea:   {position: [292, 265], waters: [Tyrrhenian_Sea], location: 40.9N 5.3E, covers: [38N 5.5E, 43.2N 7E]}
  Tyrrhenian_Sea: {position: [448, 278], waters: [African_Sea, Ionian_Sea],
                 location: 39.8N 12.2E, covers: [43.7N 9.3E, 38.6N 15.3E]}
  Adriatic_Sea:   {position: [538, 200], waters: [Ionian_Sea], location: 42.7N 15.9E, covers: [44.8N 13.1E]}
  Ionian_Sea:     {position: [580, 343], waters: [African_Sea, Libyan_Sea, Aegean_Sea],
                 location: 37.8N 18.5E, covers: [36.1N 22E, 37.8N 15.6E]}
  African_Sea:    {position: [508, 406], waters: [Libyan_Sea], location: 34.7N 14.3E, covers: [32N 17.5E]}
  Libyan_Sea:     {position: [652, 421], waters: [Aegean_Sea, Levantine_Sea],
                 location: 33.8N 23.5E, covers: [31.8N 19.6E, 34.8N 21.5E]}
  Aegean_Sea:     {position: [716, 333], waters: [Euxine_Sea, Levantine_Sea],
                 location: 38.7N 25.5E, covers: [36.3N 23.7E, 35.8N 25.3E, 36.2N 26.8E, 40.2N 25.8E]}
  Euxine_Sea:     {position: [852, 166], location: 43.3N 33.5E, covers: [42.2N 39.5E, 41.5N 29.3E, 40.7N 27.7E]}
  Levantine_Sea:  {position: [804, 437], location: 33.4N 31E, covers: [36.2N 34.5E]}

Hinterland:
  Germany: {location: 50.3N 11E, covers: [50.3N 16E, 49.5N 21E]}
  Scythia: {location: 48N 34E, covers: [47N 41E, 44N 44E, 42.6N 42E]}
  Sahara: {location: 27N 3E, covers: [24N 20E, 27N 20E]}
