Sea:
  Atlantic: {position: [4, 26]}
  NorthSea: {position: [23, 4]}
  Balearic: {position: [22, 48]}
  Tyrrhenian: {position: [31, 48]}
  Adriatic: {position: [46, 38]}
  Ionian: {position: [46, 60]}
  Libyan: {position: [57, 59]}
  Levantine: {position: [70, 60]}
  Euxine: {position: [73, 31]}
