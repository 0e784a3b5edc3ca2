"""Names that the synthesizer gets wrong as they are printed."""

RESPELLINGS = {
    "conjurer": "kunjerer",
    "cyclops": "cyclopps",
    "doppelgänger": "doppelganger",
    "necromancer": "necro-mancer",
    "resource": "ree-source",
    "saboteur": "saboteure",
    "shaman": "shayman",
    "thalgar": "thalgarr",
}
