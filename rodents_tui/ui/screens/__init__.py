"""The screens, the classes that they are built on, and the jobs that they share."""
