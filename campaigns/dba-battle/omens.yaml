Card:
  Zeus:      {meaning: "You act first this season."}
  Joker:     {meaning: "You act last this season."}
  Mercury:   {in_battle: true, meaning: "Once in the battle, you may roll one of your dice again and keep the better."}
  Apollo:    {in_battle: true, hostile: true, meaning: "Once in the battle, the enemy may make this card's owner roll one die again, and choose which roll stands."}
  Seven:     {initiative_bonus: 1}
  Neptune:   {initiative_bonus: 2}
  Aphrodite: {in_battle: true, for_general: true, meaning: "If your general dies, he is lost for this battle only."}
  Achilles:  {in_battle: true, for_general: true, meaning: "Once in the battle, you may roll a die for your general's element again and keep the better."}
  Odysseus:  {in_battle: true, meaning: "Once in the battle, you may roll one of your dice again; the second roll stands."}
  Three:     {meaning: "The gods take no notice."}
  Dionysus:  {in_battle: true, meaning: "Your first PIP die counts as a 6."}
  Aeolos:    {in_battle: true, meaning: "Your first PIP die counts as a 1."}
  Juno:      {in_battle: true, meaning: "Once in the battle, one of your elements may move twice in a bound, for an extra PIP."}
  Diana:     {in_battle: true, hostile: true, meaning: "Once in the battle, the enemy may name an element of this card's owner that cannot move that bound. No PIP is lost."}
