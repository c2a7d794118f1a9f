"""What several screens are made of: buttons, the text field, notices."""
