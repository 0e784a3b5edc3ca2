// An open lattice that lies on the Castle Panic board: one castle tile, and a field and a forest tile for each arc.
// Sizes are in millimeters, and the board's are in common/sizes.scad. Every tile prints flat, with no supports.
include <common/shapes.scad>
use <common/label.scad>

part = "all"; // [all, castle, field, forest]
arc = 1; // [1:6]
// The round hole for the Keep. The Keep dial's collar fits it.
keep_diameter = 49.6;

/* [Hidden] */
line = 3; // the width of the line between two rings
band = 6; // the width of the textured strip along each side of an arc
low = 1.2; // the height of that strip under its texture
jaw = [16, 1.6, 8]; // each side of a Wall's slot
plate = [52, 24];
colors = ["red", "green", "blue"];

// Arcs run clockwise from the top, two to a color.
function color_of(arc) = colors[floor((arc - 1) / 2)];
module to_arc(arc) rotate(30 - 60 * arc) children();

// Below, an arc is drawn pointing up the page, and ring 0 is the Castle.
function at(radius, angle) = radius * [sin(angle), cos(angle)];
module sector(inner, outer)
    polygon([for (angle = [-30:6:30]) at(outer, angle), for (angle = [30:-6:-30]) at(inner, angle)]);

// Children are drawn with the arc's side as their y axis, and the arc to the right.
module both_sides() for (flip = [0, 1]) mirror([flip, 0]) rotate(30) children();

// A ring has one more post than the ring inside it. A triangle's center lies behind the middle of its length.
function post_radius(ring) = ring == 0
    ? rings[0] - cardboard - 2 * jaw.y - flank(triangle) - holder_wall - token_gap - 1.5
    : (rings[ring - 1] + rings[ring] + tip(triangle) - flank(triangle)) / 2;
module each_post(ring) for (place = [0:ring])
    rotate(60 * (place + 0.5) / (ring + 1) - 30) translate([0, post_radius(ring)]) children();

// Each post stands on a seat, which hangs from the ring's outer line.
module seats(ring) each_post(ring) {
    rotate(30) circle(r = 9, $fn = 6);
    translate([-2, 0]) square([4, rings[ring] - post_radius(ring) - 1]);
}

module posts(ring) linear_extrude(deck + post_height) each_post(ring) post_outline();

// Red is one smooth rail, green a row of studs, and blue ribs across. Each runs from `inner` to `outer`.
module texture(color, inner, outer) {
    if (color == "red") translate([2, inner]) square([2, outer - inner]);
    if (color == "green") for (y = [inner + 3:9:outer - 3]) translate([3, y]) circle(r = 1.7, $fn = 4);
    if (color == "blue") for (y = [inner + 1:5:outer - 2]) translate([0.6, y]) square([band - 1.2, 1.6]);
}

// A joint with the next arc clockwise, and one with the tile outside.
module side_joint(radius, angle) rotate(-angle) translate([0, radius]) rotate(-90) children();
module outer_joints(radius) for (angle = [-18, 18]) rotate(angle) translate([0, radius]) children();
module boss() translate([-6.5, 0]) square([13, 7]);

// The spaces of one arc in the rings from `first` to `last`.
module tile(arc, first, last) {
    inner = rings[first - 1];
    outer = rings[last];
    joint = outer - 8;
    module shaped() difference() {
        union() {
            intersection() {
                // Trimmed so that the neighbors have room.
                offset(delta = -slack / 2) sector(inner, outer);
                children();
            }
            side_joint(joint, 30) dovetail();
            if (last < 4) outer_joints(outer) dovetail();
        }
        side_joint(joint, -30) dovetail(slack);
        outer_joints(inner) dovetail(slack);
    }
    color(color_of(arc)) linear_extrude(low)
        both_sides() translate([slack / 2, inner + 1]) square([band - slack / 2, joint - inner - 7]);
    linear_extrude(deck) {
        shaped() {
            sector(inner, inner + line / 2);
            for (ring = [first:last]) {
                sector(rings[ring] - (ring == last ? line : line / 2), rings[ring] + line / 2);
                seats(ring);
            }
            both_sides() translate([0, joint - 6.5]) square([7, 15]);
            outer_joints(inner) boss();
        }
        both_sides() texture(color_of(arc), inner + 4, joint - 9);
        children();
    }
    color("white") for (ring = [first:last]) posts(ring);
}

module field(arc) tile(arc, 1, 3);

// The plate is upright for someone who sits at that edge of the board.
module forest(arc) {
    tile(arc, 4, 4) translate([-plate.x / 2, rings[4] - 2.5]) square(plate + [0, 2.5]);
    color("white") translate([0, rings[4] + plate.y / 2, deck]) rotate(180) {
        translate([-6, 0]) raised(arc, 16, "right");
        translate([5, 0]) braille(arc);
    }
}

module castle() {
    wall = rings[0] - jaw.y - cardboard / 2 - 1;
    linear_extrude(deck) difference() {
        union() {
            circle(d = keep_diameter + 2 * line, $fn = 30);
            offset(delta = -slack / 2) for (arc = [1:6]) to_arc(arc) {
                offset(delta = 0.01) sector(rings[0] - line, rings[0]);
                rotate(30) translate([-line / 2, 0]) square([line, rings[0] - 1]);
            }
            for (arc = [1:6]) to_arc(arc) {
                seats(0);
                outer_joints(rings[0]) dovetail();
                translate([-jaw.x / 2 - 1, wall - 4]) square([jaw.x + 2, 6]);
            }
        }
        circle(d = keep_diameter, $fn = 30);
    }
    color("white") for (arc = [1:6]) to_arc(arc) {
        posts(0);
        linear_extrude(deck + jaw.z) for (side = [-1, 1])
            translate([0, wall + side * (cardboard + slack + jaw.y) / 2]) square([jaw.x, jaw.y], center = true);
    }
}

assert(arc >= 1 && arc <= 6, "arc must be 1 to 6");
for (ring = [1:4]) if (rings[ring] - rings[ring - 1] < tip(triangle) + flank(triangle) + 2 * (holder_wall + token_gap))
    echo("A ring is narrower than a holder, so holders may touch. Check rings and triangle in common/sizes.scad.");

// Turned to lie along the diagonal of the printer's bed.
if (part == "field") rotate(-45) field(arc);
if (part == "forest") rotate(-45) forest(arc);
if (part == "castle" || part == "all") castle();
if (part == "all") for (arc = [1:6]) to_arc(arc) {
    field(arc);
    forest(arc);
}
