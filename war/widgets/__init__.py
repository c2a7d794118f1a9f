"""What several screens are made of: buttons, the chart, rule cards, the text field, notices."""
