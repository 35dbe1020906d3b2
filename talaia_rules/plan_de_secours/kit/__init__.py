"""What tools need of Plan de Secours beyond its rules. Each module is loaded on demand."""
