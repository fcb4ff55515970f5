project = "collective.newssitemap"
html_title = project
html_show_copyright = False
