"""What a migration would do. Planning only reads, and it skips what is done."""
