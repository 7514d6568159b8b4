"""Sokoban collections, as plain text (`xsb`) and as XML (`slc`)."""
