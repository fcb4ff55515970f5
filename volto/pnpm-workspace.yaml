packages:
  - core/packages/*
  - packages/*
