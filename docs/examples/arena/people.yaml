School:
  Capua: {}
  Ravenna: {}
  Pompeii: {}
  Praeneste: {}

Fighter:
  Ursus:    {skill: 3}
  Felix:    {skill: 2}
  Celer:    {skill: 2}
  Ferox:    {skill: 2}
  Pardus:   {skill: 1}
  Aquila:   {skill: 1}
  Rufus:    {skill: 1}
  Minimus:  {skill: 0}
