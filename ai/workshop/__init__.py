"""How a pack of dice plays, for those who design one."""
