#compdef quarters
local -a found
found=(${(f)"$(quarters complete "${(j: :)words[1,CURRENT]}" 2>/dev/null)"})
if (( ${#found} )); then
  compadd -a found
else
  _files
fi
