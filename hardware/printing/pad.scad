// A reader pad: a base that holds an RC522 or PN532 board, and a lid whose rim guides a card onto the antenna.
// Sizes are in millimeters, and the card's are in common/sizes.scad. Both parts print flat, with no supports.
include <common/sizes.scad>

part = "both"; // [both, base, lid]
role = "play"; // [play, look]
reader = "rc522"; // [rc522, pn532]
// The PN532's pocket is square, so that whichever edge has the socket can face the back.
board = reader == "pn532" ? [43, 43, 1.6] : [40, 60, 1.6];
// From the antenna's center to the end of the board that has no pins.
antenna = reader == "pn532" ? board.y / 2 : 20;
// How far the header's pins and their solder stand out of the board's back.
pins = 2;

/* [Hidden] */
$fn = 48;
gap = 0.4;
deck = 1.2; // the lid, under the card
rim = [8, 3]; // width and height
base_height = pad_height - deck;
ledge = base_height - gap - pins - board.z;
well = card + [3, 3];
outer = well + 2 * [rim[0], rim[0]];

module rounded(size, radius) offset(radius) square(size - 2 * [radius, radius], center = true);

module corners() for (x = [-1, 1], y = [-1, 1]) translate([x * (outer.x / 2 - 4), y * (outer.y / 2 - 4)]) children();

// The board lies on a ledge with its chips down, low enough that the lid clears its pins. Its wires leave at the far end.
module base() {
    difference() {
        linear_extrude(base_height) rounded(outer, 5);
        translate([-board.x / 2 - gap, -antenna - gap, ledge])
            cube(board + [2 * gap, 2 * gap, base_height]);
        translate([-board.x / 2 + 1.5, -antenna + 1.5, 1.6]) cube([board.x - 3, board.y - 3, base_height]);
        translate([-12, 0, 1.6]) cube([24, outer.y, base_height]);
    }
    corners() cylinder(d = 3, h = base_height + 2);
}

// A bar for play and three dots for look, so that a finger can tell the pads apart.
module mark() {
    $fn = 16;
    if (role == "play") hull() for (x = [-12, 12]) translate([x, 0]) sphere(d = 3.5);
    else for (x = [-10, 0, 10]) translate([x, 0]) sphere(d = 4.5);
}

module lid() {
    difference() {
        linear_extrude(deck + rim[1]) rounded(outer, 5);
        // The rim slopes inward, so a card that is dropped near the middle slides into place.
        hull() {
            translate([0, 0, deck]) linear_extrude(0.01) rounded(well, 2);
            translate([0, 0, deck + rim[1]]) linear_extrude(0.01) rounded(well + [4, 4], 4);
        }
        for (x = [-1, 1]) translate([x * (outer.x / 2 - 4), 0, deck]) cylinder(d = 26, h = rim[1] + 1);
        corners() translate([0, 0, -1]) cylinder(d = 3 + gap, h = 3.4);
        // A groove rings the antenna, for tokens.
        translate([0, 0, deck - 0.4]) linear_extrude(1) difference() {
            circle(d = 34);
            circle(d = 30);
        }
    }
    color("white") translate([0, -outer.y / 2 + 3, deck + rim[1]]) mark();
}

if (part != "lid") base();
if (part != "base") translate([part == "both" ? outer.x + 10 : 0, 0]) lid();
