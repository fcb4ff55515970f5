"""From qPloneGoogleSitemaps to here: read an export, plan, apply."""
