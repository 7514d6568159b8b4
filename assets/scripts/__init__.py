"""The scripts that build the site and the pictures. Run them from the top of the checkout."""
