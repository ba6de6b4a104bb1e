Unit:
  Axel:  {owner: Red, points: 100}
  Bruna: {owner: Red, points: 50, experience: 2}
  Corin: {owner: Blue, points: 100}
