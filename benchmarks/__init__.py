"""`make bench` and `make stress`: real instances on loopback, driven over HTTP."""
