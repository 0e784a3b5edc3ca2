def test_the_steps_of_set_up_lead_the_screen_even_for_a_seat_and_then_give_way(phone, table):
    phone.open("new").page.get_by_label("Castle Panic").check()
    phone.page.get_by_label("With our tagged pieces, and the table").check()
    phone.press("Start the game")
    phone.wait("main.play #menu-panel")
    phone.sit_as(table.get("table")["players"][0]["name"])
    phone.open("play").press("Set up step by step")
    phone.page.locator("#menu-text").get_by_text("Step 1.").wait_for()
    phone.press("Go on")
    phone.page.locator("#menu-text").get_by_text("Step 2.").wait_for()
    assert phone.off_screen("#menu-text") == [] and phone.axe() == []
    phone.press("Skip the rest")
    phone.page.locator("#menu-panel").wait_for(state="detached")
    assert table.get("state")["prompt"]["kind"] == "arrange"
