"""The screens and widgets of the editor."""
