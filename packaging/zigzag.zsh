#compdef zigzag

local -a commands specs
# @COMMANDS@

if (( CURRENT == 2 )); then
  _describe command commands
else
  shift words
  (( CURRENT-- ))
  _arguments -S $specs '--help[Show the help]' '*:file:_files'
fi
