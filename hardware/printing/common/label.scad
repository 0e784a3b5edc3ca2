// Braille and raised print. The braille has the sizes that the 2010 ADA Standards give for signs, in table 703.3.1.

dot_diameter = 1.6;
dot_height = 0.8;
dot_pitch = 2.5;
cell_pitch = 6.2;

// Dots count 1 to 3 down the left column, and 4 to 6 down the right.
number_sign = [3, 4, 5, 6];
letter_sign = [5, 6];
digits = [[2, 4, 5], [1], [1, 2], [1, 4], [1, 4, 5], [1, 5], [1, 2, 4], [1, 2, 4, 5], [1, 2, 5], [2, 4]];
letters = [["B", [1, 2]], ["C", [1, 4]], ["K", [1, 3]], ["M", [1, 3, 4]]];

function cells(label) = is_num(label)
    ? [number_sign, for (digit = str(label)) digits[ord(digit) - ord("0")]]
    : [letter_sign, letters[search(label, letters)[0]][1]];

// It has a root below the surface, so that the two are one solid. More facets than these would not print.
module dome(diameter, height) scale([diameter / 2, diameter / 2, height])
    rotate_extrude($fn = 8) polygon([[0, -0.2], [1, -0.2], [1, 0.2], [0.6, 1], [0, 1]]);

// A number, or one of the letters. The origin is the first cell's dot 2.
module braille(label) for (place = [0:len(cells(label)) - 1], dot = cells(label)[place])
    translate([cell_pitch * place + (dot > 3 ? dot_pitch : 0), dot_pitch * (1 - (dot - 1) % 3)])
        dome(dot_diameter, dot_height);

module raised(label, size, align = "center") translate([0, 0, -0.1]) linear_extrude(1.1)
    text(str(label), size, "DejaVu Sans", halign = align, valign = "center", $fn = 12);
