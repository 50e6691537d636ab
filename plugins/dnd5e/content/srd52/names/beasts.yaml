# Other English names for beasts, dragons, humanoids, giants, plants and oozes: those of 2014, and short ones.
monsters:
  acolyte: priest acolyte
  cult fanatic: cultist fanatic
  fanatic: cultist fanatic
  giant poisonous snake: giant venomous snake
  giant rat (diseased): giant rat
  giant sea horse: giant seahorse
  half red dragon veteran: half dragon
  hippo: hippopotamus
  kobold: kobold warrior
  orca: killer whale
  poisonous snake: venomous snake
  quipper: piranha
  rhino: rhinoceros
  sea horse: seahorse
  shrieker: shrieker fungus
  swarm of beetles: swarm of insects
  swarm of centipedes: swarm of insects
  swarm of poisonous snakes: swarm of venomous snakes
  swarm of quippers: swarm of piranhas
  swarm of spiders: swarm of insects
  swarm of wasps: swarm of insects
  t rex: tyrannosaurus rex
  thug: tough
  tribal warrior: warrior infantry
  tyrannosaurus: tyrannosaurus rex
  veteran: warrior veteran
