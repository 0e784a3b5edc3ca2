// Guides that put a sticker in the middle of a card or a token. Each is a cap with a hole, and prints upside down.
// Sizes are in millimeters, and the pieces' are in common/sizes.scad. Neither needs supports.
include <common/shapes.scad>

part = "all"; // [all, card, token]

/* [Hidden] */
plate = 1;

module guide(depth) difference() {
    linear_extrude(plate + depth) offset(delta = 4, chamfer = true) children();
    translate([0, 0, plate]) linear_extrude(depth + 1) offset(delta = token_gap) children();
    translate([0, 0, -1]) cylinder(d = sticker + 1, h = plate + 2, $fn = 32);
}

if (part != "token") guide(0.8) square(card, center = true);
if (part != "card") translate([part == "all" ? card.x + 5 : 0, 0]) guide(cardboard - 0.4) token_outline(triangle);
