"""What tools need of Tobago beyond its rules: bots, drawings and probes."""
