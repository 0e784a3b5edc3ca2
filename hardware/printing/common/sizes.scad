// The sizes that several parts share, in millimeters. The pieces' are ESTIMATES: ../../tactile.md says how to measure yours.

card = [64, 89];
cardboard = 2; // the thickness of a token, a Wall or a Tower
sticker = 25;
pad_height = 15; // from the table to a card on a reader pad

// A token is [corners, the length from one corner to the next, how far each side bulges].
triangle = [3, 38, 3];
square = [4, 38, 3];
pentagon = [5, 31, 0];

// The side of the Castle Panic board, and the outer radius of each ring, from the Castle to the Forest.
board_side = 508;
rings = [68, 113, 158, 203, 248] * board_side / 508;

// The gap between two parts that fit together. Raise it if your printer makes them tight.
slack = 0.25;
