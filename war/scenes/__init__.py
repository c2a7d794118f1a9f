"""The screens: each turns actions into changes and describes how it looks."""
