"""The terminal game, which doubles as the reference front-end: it imports only the library's public names."""
