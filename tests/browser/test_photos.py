from tests.support import faces


def photograph(phone, button, title):
    file = {
        "name": "photo.jpg",
        "mimeType": "image/jpeg",
        "buffer": faces.as_file(faces.photo(faces.card(title))),
    }
    with phone.page.expect_file_chooser() as chooser:
        phone.enter(button)
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files(file)


def test_a_screen_reader_tags_by_photo_and_looks_at_a_piece_with_no_sticker(phone, table):
    phone.shows(table.post("game", game="engines-of-war", players=["Ann"], seed=1)).open("tags")
    phone.page.get_by_label("Game", exact=False).first.select_option("engines-of-war")
    phone.start_screen_reader().press("Tag by photo, with no need to see")
    phone.wait("#photo")
    photograph(phone, "#photo", "Rope")
    phone.until_heard("Rope. Lay it on the play pad.")
    table.post("emulator/pads/play", uid="04C1B2C3D4E580")
    phone.until_heard("Rope, 1 of 4.")
    assert phone.page.evaluate("document.activeElement.id") == "photo"
    phone.press("Go back one step")
    phone.press("Finish")

    said = table.get("speech")
    photograph(phone.open("ask"), "#photo-look", "Scavenge")
    phone.until_heard("Scavenge. Take a card of your choice")
    assert table.get("speech") == said
