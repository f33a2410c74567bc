complete -c quarters -a '(quarters complete (commandline -cp) 2>/dev/null)'
