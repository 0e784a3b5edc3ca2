// A mat for one kastle, made of a tray for each card. Sizes are in millimeters, and the card's are in common/sizes.scad.
// Every tray prints flat, with no supports.
include <common/shapes.scad>
use <common/label.scad>

// A wall's number, or K for the royal card, C for Catapults, M for the Moat or B for the Boat.
part = "all"; // [all, 1, 2, 3, 4, 5, 6, K, C, M, B]

/* [Hidden] */
well = [card.y, card.x] + [2, 2];
rim = 7;
ledge = [5, 1.2]; // width and height
height = 3.6;
margin = 24; // for the label
size = well + [margin + rim, 2 * rim];

// Each tray's column and row, as the owner sees them. The walls run clockwise from the farthest.
places = [
    ["K", [0, 0]], [1, [0, 1]], [2, [1, 0.5]], [3, [1, -0.5]], [4, [0, -1]], [5, [-1, -0.5]], [6, [-1, 0.5]],
    ["C", [-1, 1.5]], ["M", [0, 2]], ["B", [1, 1.5]],
];

function is_taken(place) = len([for (other = places) if (other[1] == place) 1]) > 0;

// Only where there is a neighbor. `toward` is 1 for the right and far edges, and -1 for the left and near ones.
module joints(place, toward) {
    if (is_taken(place + [0, toward])) translate([margin / 2 - size.x / 2, toward * size.y / 2]) children();
    for (half = [-0.5, 0.5]) if (is_taken(place + [toward, half]))
        translate([toward * size.x / 2, half * size.y / 2]) rotate(-90) children();
}

// The middle is open, so that a gap in the walls is a hole, and a finger gets under a card by the notch.
module tray(label, place) {
    middle = [(margin - rim) / 2, 0];
    difference() {
        linear_extrude(height) difference() {
            union() {
                square(size - [slack, slack], center = true);
                joints(place, 1) dovetail();
            }
            joints(place, -1) dovetail(slack);
            translate(middle) square(well - 2 * [ledge[0], ledge[0]], center = true);
        }
        translate([middle.x, 0, ledge[1]]) linear_extrude(height) square(well, center = true);
        translate([middle.x - 12, -size.y / 2 - 1, 0.6]) cube([24, rim + ledge[0] + 2, height]);
    }
    color("white") translate([margin / 2 - size.x / 2 + 1, 0, height]) {
        translate([0, 9]) raised(label, 16);
        translate([-4.35, -12]) braille(label);
    }
}

assert(part == "all" || len([for (place = places) if (str(place[0]) == str(part)) 1]) == 1, "There is no such tray");
for (place = places) if (part == "all" || str(part) == str(place[0]))
    translate([place[1].x * size.x, place[1].y * size.y]) tray(place[0], place[1]);
