"""What tools need of Talaia beyond its rules: bots, drawings and probes."""
