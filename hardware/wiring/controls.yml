# The buttons, lights and Keep dial. Wire labels are the signals of the pin table in ../README.md.
connectors:
  Pi:
    type: 40-pin header
    show_pincount: false
    pins: [7, 29, 31, 36, 30, 32, 34, 33, 37, 13, 39, 15, 16, 18, 14]
    pinlabels:
      [GPIO4, GPIO5, GPIO6, GPIO16, GND, GPIO12, GND, GPIO13, GPIO26, GPIO27, GND, GPIO22, GPIO23, GPIO24, GND]
  Buttons:
    type: 3 push buttons, or 4 with Talk
    show_pincount: false
    pinlabels: [Next, Select, Back, Talk, Common]
  Status light:
    type: LED
    show_pincount: false
    pinlabels: [Anode, Cathode]
    notes: 330 ohms before the anode
  Keep light:
    type: RGB LED, common cathode
    show_pincount: false
    pinlabels: [Red, Green, Blue, Cathode]
    notes: 330 ohms before each color
  Keep dial:
    type: 3 reed switches
    show_pincount: false
    pinlabels: [Red, Green, Blue, Common]

cables:
  To buttons:
    category: bundle
    colors: [YE, WH, OG, GY, BK]
    wirelabels: [Next button, Select button, Back button, Talk button, Ground]
  To status light:
    category: bundle
    colors: [VT, BK]
    wirelabels: [Status light, Ground]
  To Keep light:
    category: bundle
    colors: [RD, GN, BU, BK]
    wirelabels: [Red light, Green light, Blue light, Ground]
  To dial:
    category: bundle
    colors: [RD, GN, BU, BK]
    wirelabels: [Red switch, Green switch, Blue switch, Ground]

connections:
  - - Pi: [7, 29, 31, 36, 30]
    - To buttons: [1, 2, 3, 4, 5]
    - Buttons: [Next, Select, Back, Talk, Common]
  - - Pi: [32, 34]
    - To status light: [1, 2]
    - Status light: [Anode, Cathode]
  - - Pi: [33, 37, 13, 39]
    - To Keep light: [1, 2, 3, 4]
    - Keep light: [Red, Green, Blue, Cathode]
  - - Pi: [15, 16, 18, 14]
    - To dial: [1, 2, 3, 4]
    - Keep dial: [Red, Green, Blue, Common]
