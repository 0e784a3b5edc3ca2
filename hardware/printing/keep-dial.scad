// The Keep dial: a plate of three reed switches under the game board, and a collar and foot on top of it.
// Sizes are in millimeters. All three parts print flat, with no supports.

part = "all"; // [all, plate, collar, foot]
foot_diameter = 38;
magnet = [6, 3]; // diameter and height
reed = [14, 2.4]; // the glass: length and diameter

/* [Hidden] */
$fn = 64;
orbit = foot_diameter / 2 - magnet[0] / 2 - 2; // of the magnet's center
collar_radius = foot_diameter / 2 + 0.5;
plate_radius = orbit + reed[0] + 14;
plate_height = reed[1] + 1.2;
foot_height = magnet[1] + 1;

// Red, green and blue run clockwise, as on the game board.
module each_color() for ($color = [0:2]) rotate(-120 * $color) children();

// One for red, two for green, three for blue.
module count(apart) for (n = [0:$color]) translate([(n - $color / 2) * apart, 0]) children();

module ring(inner, outer) difference() {
    circle(outer);
    circle(inner);
}

// A reed switch is blind to a magnet over its middle, so the magnet passes over each one's inner end.
module plate() difference() {
    cylinder(r = plate_radius, h = plate_height);
    translate([0, 0, 0.8]) linear_extrude(plate_height) {
        circle(5); // the three inner leads meet here, with the ground wire
        ring(plate_radius - 7, plate_radius - 4);
        rotate(180) translate([-2, 0]) square([4, plate_radius + 1]);
        each_color() {
            translate([-0.75, 0]) square([1.5, plate_radius - 5]);
            translate([-reed[1] / 2 - 0.3, orbit - 2]) square([reed[1] + 0.6, reed[0] + 1]);
            translate([11, orbit + 8]) count(4) circle(d = 2.5);
        }
    }
}

module collar() {
    linear_extrude(2) ring(collar_radius, collar_radius + 5);
    color("white") each_color() translate([0, collar_radius + 2.4, 2]) count(3.6) sphere(d = 2.6, $fn = 12);
}

// The Keep is stuck on behind the arrow. The magnet is glued in from below, under the arrow.
module foot() {
    difference() {
        cylinder(d = foot_diameter, h = foot_height);
        translate([0, orbit, -1]) cylinder(d = magnet[0] + 0.3, h = magnet[1] + 1.1);
    }
    color("white") translate([0, foot_diameter / 2, foot_height - 0.1])
        linear_extrude(2.6) polygon([[0, -0.2], [-6, -10], [6, -10]]);
}

if (part == "plate") plate();
if (part == "collar") collar();
if (part == "foot") foot();
if (part == "all") {
    plate();
    translate([plate_radius + collar_radius + 15, 0]) collar();
    translate([plate_radius + 3 * collar_radius + 28, 0]) foot();
}
