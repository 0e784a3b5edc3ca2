"""The table's own menus, each written as a coroutine that reads in the order it is heard."""
