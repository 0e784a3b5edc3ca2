// Holders for Castle Panic's tokens, and a foot for a Tower. Each sits on one of the overlay's posts.
// Sizes are in millimeters, and the tokens' are in common/sizes.scad. All print flat, with no supports.
include <common/shapes.scad>
use <common/label.scad>

part = "all"; // [all, triangle, square, pentagon, tower]
// The health on the first corner. 0 gives as much as the token has corners.
health = 0;

/* [Hidden] */
stem = 2; // drops into the holder below, in a stack
flare = holder_wall + token_gap; // as high as it is wide, so that it needs no support
floor = stem + flare;
top = floor + cardboard + 1.2;
stud = [2.2, 1.1]; // diameter and height
stud_pitch = 4;

// They lie on the rim, spread evenly to both sides of the corner that points down the page.
module studs(token, count) for (n = [0:count - 1]) {
    along = (n - (count - 1) / 2) * stud_pitch;
    share = 2 * abs(along) / token[1] - 1;
    slope = 2 * token[2] * share / (token[1] / 2);
    out = token_gap + holder_wall / 2;
    if (along == 0) translate([0, -tip(token) - out]) dome(stud[0], stud[1]);
    else mirror([along < 0 ? 1 : 0, 0]) rotate(180 / token[0])
        translate([share * token[1] / 2, token[2] * share * share - flank(token)] + out * [slope, -1] / norm([slope, 1]))
            dome(stud[0], stud[1]);
}

// Damage turns a token clockwise, so the counts fall counter-clockwise.
module holder(token, health = 0) {
    corners = token[0];
    most = health > 0 ? health : corners;
    assert(most >= corners && most <= 5, "health must be from the number of corners to 5");
    difference() {
        union() {
            linear_extrude(floor) token_outline(token);
            hull() {
                translate([0, 0, stem]) linear_extrude(1) token_outline(token);
                translate([0, 0, floor]) linear_extrude(top - floor) token_outline(token, flare);
            }
        }
        translate([0, 0, floor]) linear_extrude(top) token_outline(token, token_gap);
        // A pencil pushes the token out through this hole.
        translate([0, 0, -1]) linear_extrude(top) for (turn = [0:corners - 1]) rotate(360 * turn / corners) post_outline(slack);
    }
    color("white") for (turn = [0:corners - 1]) rotate(360 * turn / corners) translate([0, 0, top]) studs(token, most - turn);
}

// The Tower stands in the slot, in place of its own stand.
module tower_foot() difference() {
    translate([-10, -10]) cube([20, 23, 8]);
    translate([0, 0, -1]) linear_extrude(10) post_outline(slack);
    translate([-11, 7, 1.2]) cube([22, cardboard + slack, 8]);
}

if (part == "triangle") holder(triangle, health);
if (part == "square") holder(square, health);
if (part == "pentagon") holder(pentagon, health);
if (part == "tower") tower_foot();
if (part == "all") {
    holder(triangle);
    translate([58, 0]) holder(square);
    translate([122, 0]) holder(pentagon);
    translate([170, 0]) tower_foot();
}
