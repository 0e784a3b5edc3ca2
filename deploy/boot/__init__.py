"""What deploy/check-boot runs."""
