"""Many games of bots: running them, adding them up, and reporting on balance."""
