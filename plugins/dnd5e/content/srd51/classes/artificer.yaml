# It is not in the SRD, so it has only the figures that dndkit gives it. A table adds its features as homebrew.
- name: Artificer
  hit_die: 8
  casting: {ability: int, slots: half from the start, prepared: "max(1,mod+level/2)", rituals: true}
  improvements: [4, 8, 12, 16, 19]
  first: {saves: [con, int], weapons: [simple]}
  grants: {armor: [light, medium, shield]}
