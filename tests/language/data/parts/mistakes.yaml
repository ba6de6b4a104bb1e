Town:
  Bari: {sise: 2}  # error: size
  Enna: {size: large}  # error: large
  Gela: {owner: Rde}  # error: Red
Twon:  # error: Town
  Noto: {}
