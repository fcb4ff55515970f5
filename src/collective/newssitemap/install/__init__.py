"""What install and uninstall do besides importing their profiles."""
