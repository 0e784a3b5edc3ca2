"""The rules of the base game, which the expansions and the optional rules build on."""
