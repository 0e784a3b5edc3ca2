// A card rack whose slots are numbered in braille and in raised print. Sizes are in millimeters.
// It prints flat, with no supports. For more slots, print further racks with first = 4, 7 and so on.
include <common/sizes.scad>
use <common/label.scad>

first = 1;
slots = 3;

/* [Hidden] */
wall = 4;
pitch = card.x + 2 + wall;
length = slots * pitch + wall;
apron = 20;
floor = 3;
lean = 15;

// Runs a side view, given as [depth, height] points, along the rack.
module along(span, points) rotate([90, 0, 90]) linear_extrude(span) polygon(points);

module body() {
    back = apron + 8;
    top = 36;
    crest = back + (top - floor) * tan(lean);
    along(length, [
        [0, 0], [0, floor], [apron, floor], [apron, 10], [apron + 4, 10], [apron + 5, floor],
        [back, floor], [crest, top], [crest + 3, top], [crest + 3, floor], [crest + 12, floor], [crest + 12, 0],
    ]);
    for (slot = [0:slots]) translate([slot * pitch, 0])
        along(wall, [[apron, 0], [apron, 16], [crest - 4, top], [crest + 1, top], [crest + 1, 0]]);
}

body();
color("white") for (slot = [0:slots - 1]) translate([wall / 2 + (slot + 0.5) * pitch, apron / 2, floor]) {
    translate([6, 0]) braille(first + slot);
    translate([-6, 0]) raised(first + slot, 13, "right");
}
