// A stand that holds a USB camera over the look pad: a base round the pad, two arms, and a shelf with a hole for the lens.
// Sizes are in millimeters. All four pieces print flat, with no supports, and push together.
include <common/sizes.scad>

part = "all"; // [all, base, arm, shelf]
// The camera's angle of view across the picture's diagonal, in degrees, and the picture's shape.
view = 60;
picture = [16, 9];
// The least distance at which it is sharp.
focus = 150;
lens_hole = 34;

/* [Hidden] */
pad = [card.x + 19, card.y + 19, pad_height];
margin = 12; // of table that is seen all round the card
thick = 6;
beam = 26;
apart = 56; // the pad's wires leave between the arms
tenon = 20;

// The picture's long side lies along the card's.
seen = 2 * tan(view / 2) * picture / norm(picture); // at a distance of 1
distance = max(focus, (card.y + 2 * margin) / seen.x, (card.x + 2 * margin) / seen.y);
shelf_height = pad.z + distance; // of its underside, which the lens may reach down to
back = pad.y / 2 + 8;

module each_arm() for (x = [-1, 1]) translate([x * apart / 2, 0]) children();
module mortise(y) each_arm() translate([0, y]) square([thick + slack, tenon + slack], center = true);

module base() linear_extrude(thick) difference() {
    translate([-pad.x / 2 - 10, -pad.y / 2 - 10]) square([pad.x + 20, pad.y + beam + 24]);
    square([pad.x, pad.y] + 2 * [slack, slack], center = true);
    translate([-13, 0]) square([26, pad.y]);
    mortise(back + beam / 2);
}

// Seen from the side, with the lens at x = 0 and the table at y = 0.
module arm() linear_extrude(thick) {
    polygon([
        [back, thick], [back + beam, thick], [back + beam, shelf_height], [-tenon, shelf_height],
        [-tenon, shelf_height - 12], [back - 20, shelf_height - 20], [back, shelf_height - 40],
    ]);
    translate([back + (beam - tenon) / 2, 0]) square([tenon, thick + 1]);
    translate([-tenon / 2, shelf_height - 1]) square([tenon, thick + 1]);
}

// Two rubber bands go over the camera, and round the notches.
module shelf() linear_extrude(thick) difference() {
    square([apart + 30, 70], center = true);
    circle(d = lens_hole, $fn = 32);
    mortise(0);
    for (x = [-1, 1], y = [-1, 1]) translate([x * 20, y * 35]) square([4, 8], center = true);
}

if (part == "base" || part == "all") base();
if (part == "arm") arm();
if (part == "shelf") shelf();
if (part == "all") {
    each_arm() rotate([90, 0, 90]) translate([0, 0, -thick / 2]) arm();
    translate([0, 0, shelf_height]) shelf();
    color("white") translate([-card.x / 2, -card.y / 2, pad.z]) cube([card.x, card.y, 0.4]);
}
