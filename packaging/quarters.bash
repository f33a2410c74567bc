# Bash completion. Where the program offers no word, file names are offered.
_quarters() {
  mapfile -t COMPREPLY < <(quarters complete "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
}
complete -o default -F _quarters quarters
