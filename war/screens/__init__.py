"""A module or a folder for each screen. Each turns actions into changes, and draws itself."""
