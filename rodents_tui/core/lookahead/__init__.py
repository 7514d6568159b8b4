"""Questions about what could happen next, for the marks on the board and for the mouse."""
